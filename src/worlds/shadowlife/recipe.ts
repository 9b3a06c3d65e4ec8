import { InputError } from "../../core/input_error.ts";
import { type Kind, kindsIn, type Recipe } from "../../core/recipe.ts";
import type { Actor } from "../../core/actor.ts";
import { setHome } from "../../core/admission.ts";
import { Fixture } from "./fixture.ts";
import type { FruitHolder } from "./fruit_holder.ts";
import * as roster from "./roster.ts";
import { ShadowLife } from "./shadow_life.ts";
import { Walker } from "./walker.ts";

/** One line of a world file. `x` and `y` are pixels. */
export interface Row {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  /** What a tree or a pile starts with. Puzzles and lessons set this; a file cannot. */
  readonly fruit?: number;
}

export interface ShadowLifeSettings {
  /** In file order, which decides who acts first and the order of the result. */
  readonly rows?: readonly Row[];
  /** The run times out after this many ticks. Left out: never. */
  readonly maxTicks?: number;
}

const KINDS = kindsIn<Actor>(roster);

setHome([Walker, Fixture], ShadowLife);

export const shadowLifeRecipe: Recipe<ShadowLifeSettings> = {
  kinds: KINDS,
  create: (seed, settings, guests) => buildShadowLife(settings, guests, seed),
  accepts: (actor) => actor instanceof Walker || actor instanceof Fixture,
};

/** Makes a world and puts its actors in. Only a guest could have a use for the seed. */
export function buildShadowLife(
  { rows = [], maxTicks }: ShadowLifeSettings,
  guests: readonly Kind[] = [],
  seed: number = 0,
): ShadowLife {
  if (maxTicks !== undefined && !(maxTicks >= 0)) {
    throw new InputError(`The most ticks must be 0 or more, not ${maxTicks}.`);
  }
  const kindsByName = new Map([...KINDS, ...guests].map((kind) => [kind.name, kind]));
  const world = new ShadowLife(seed, maxTicks);
  for (const row of rows) {
    const actor = new (kindOf(row, kindsByName))();
    if (row.fruit !== undefined) stock(actor, row.fruit);
    world.add(actor, row.x, row.y);
  }
  return world;
}

/** The class that a row names. A row that cannot be built is refused. */
function kindOf({ kind: name, x, y }: Row, kindsByName: ReadonlyMap<string, Kind>): Kind {
  const kind = kindsByName.get(name);
  if (kind === undefined) throw new InputError(`ShadowLife has no actor called "${name}".`);
  if (!Number.isSafeInteger(x) || !Number.isSafeInteger(y)) {
    throw new InputError(`A ${name} needs whole numbers for x and y, not ${x} and ${y}.`);
  }
  return kind;
}

function stock(actor: Actor & Partial<FruitHolder>, fruit: number): void {
  if (actor.stock === undefined || !Number.isSafeInteger(fruit) || fruit < 0) {
    throw new InputError(`A ${actor.constructor.name} cannot start with ${fruit} fruit.`);
  }
  actor.stock(fruit);
}
