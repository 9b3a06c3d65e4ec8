import { closest, distance } from "fastest-levenshtein";
import { shadowLifeRecipe } from "../worlds/shadowlife/recipe.ts";

/** A word further than this from an actor's name is another word, not a slip of the keys. */
const MAX_SLIPS = 2;
const LETTERS_PER_SLIP = 2;
const MAX_LETTERS_COMPARED = 40;

const NAMES = new Map(shadowLifeRecipe.kinds.map(({ name }) => [name.toLowerCase(), name]));

/** The class that a cell names, in any letter case. */
export function actorNamed(cell: string): string | undefined {
  return NAMES.get(cell.toLowerCase());
}

/** The class whose name is most like the word. */
export function nearestActor(word: string): string {
  return NAMES.get(closest(comparable(word), [...NAMES.keys()]))!;
}

export function isMisspeltActor(word: string): boolean {
  const name = nearestActor(word).toLowerCase();
  const slipsAllowed = Math.min(MAX_SLIPS, Math.floor(name.length / LETTERS_PER_SLIP));
  return distance(comparable(word), name) <= slipsAllowed;
}

function comparable(word: string): string {
  return word.slice(0, MAX_LETTERS_COMPARED).toLowerCase();
}
