import { effect, untracked } from "@preact/signals";
import * as v from "valibot";
import { readSavedGame } from "../../../formats/saved_game/read.ts";
import type { SavedGame } from "../../../worlds/lawn/status.ts";
import { store } from "../../storage/browser_store.ts";
import type { EntryFormat } from "../../storage/format.ts";
import { Slot } from "../../storage/slot.ts";
import { minutesAndSeconds } from "./words.ts";

/** What an address says of a game. Each address has a save of its own, so no link replaces one. */
export type GameAddress = { readonly level: number; readonly seed?: number };

export interface Save {
  readonly game: SavedGame;
  /** When it was saved, in milliseconds since 1970. */
  readonly time: number;
}

const NAME = /^lawn game (\d+)(?:, seed (\d+))?$/;
const GAME = v.pipe(v.unknown(), v.transform(readSavedGame));
const SAVE = v.nullable(v.object({ game: GAME, time: v.number() }));

export function saveFormat({ level, seed }: GameAddress): EntryFormat<Save | null> {
  const place = seed === undefined ? `${level}` : `${level}, seed ${seed}`;
  return {
    name: `lawn game ${place}`,
    title: `Lawn: the game on level ${place}`,
    version: 1,
    initial: null,
    read: (value) => v.parse(SAVE, value),
    preview: (save) => save ? summaryOf(save.game) : "",
  };
}

/** Release 1 kept a game for each level in this one entry, the latest first. */
export const GAME_LIST_FORMAT: EntryFormat<readonly SavedGame[]> = {
  name: "lawn-games",
  title: "Lawn: saved games",
  version: 1,
  initial: [],
  read: (value) => v.parse(v.array(GAME), value),
  preview: (games) => games.map(summaryOf).join("\n"),
};

/** The address whose save has that name in the store, if it is the name of one. */
export function addressOfSave(name: string): GameAddress | undefined {
  const [, level, seed] = NAME.exec(name) ?? [];
  return level ? { level: Number(level), seed: seed ? Number(seed) : undefined } : undefined;
}

/** Where an address keeps its game. A seed link to the level's own game carries on with that. */
export function slotFor({ level, seed }: GameAddress): Slot<Save | null> {
  const [own, levels] = [new Slot(saveFormat({ level, seed })), new Slot(saveFormat({ level }))];
  return own.value === null && levels.value?.game.seed === seed ? levels : own;
}

/** Every game in progress, the latest first. */
export function gamesInProgress(): (Save & { readonly address: GameAddress })[] {
  return store.names.flatMap((name) => {
    const address = addressOfSave(name);
    const save = address && new Slot(saveFormat(address)).value;
    return save ? [{ ...save, address }] : [];
  }).sort((a, b) => b.time - a.time);
}

function summaryOf({ level, seed, ticks, wave }: SavedGame): string {
  return `Level ${level}, seed ${seed}: wave ${wave}, at ${minutesAndSeconds(ticks)}`;
}

// Whenever the old list turns up, on a first visit or in an import, its games get their own entries.
const gameList = new Slot(GAME_LIST_FORMAT);
effect(() => {
  const games = gameList.value;
  untracked(() => {
    games.forEach((game, age) =>
      new Slot(saveFormat({ level: game.level })).takeIn(
        { game, time: games.length - age },
        "imported",
      )
    );
    if (games.length > 0 && !store.hasUnsaved) gameList.set([]);
  });
});
