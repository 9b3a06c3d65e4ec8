import * as v from "valibot";
import { untakenName } from "../../../formats/untaken_name.ts";
import { worldFromText } from "../../../formats/world_file.ts";
import { type EntryFormat, mergeRecords } from "../../storage/format.ts";

/** The version of the text in a link: a world file. */
export const LINK_VERSION = 1;

const WORLD_FILE = v.pipe(v.string(), v.check((file) => Array.isArray(worldFromText(file))));
// Version 2 added `typed` and `solution`, so a world of version 1 needs no change.
const WORLD = v.object({
  name: v.string(),
  file: WORLD_FILE,
  /** The file as it was typed, if that was the last change. It may have a mistake. */
  typed: v.optional(v.string()),
  isSolved: v.optional(v.boolean()),
  /** The last design that solved the puzzle. */
  solution: v.optional(WORLD_FILE),
});

/** A world of the user's own, or their design for a puzzle. */
export type SavedWorld = v.InferOutput<typeof WORLD>;
export type SavedWorlds = Readonly<Record<string, SavedWorld>>;

const SHARED = {
  version: 2,
  initial: {},
  isCollection: true,
  read: (value: unknown): SavedWorlds => v.parse(v.record(v.string(), WORLD), value),
  preview: (worlds: SavedWorlds): string =>
    Object.values(worlds).map(({ name, file, typed }) => `${name}\n${typed ?? file}`).join("\n"),
};

export const DRAFTS: EntryFormat<SavedWorlds> = {
  ...SHARED,
  name: "shadowlife-drafts",
  title: "ShadowLife: my worlds",
  keepsBoth: true,
  /** Two versions of one world both stay, under two names. */
  merge(present, incoming): SavedWorlds {
    const merged = { ...present };
    for (const [id, world] of Object.entries(incoming)) {
      const isHere = Object.values(merged).some(({ name, file, typed }) =>
        name.startsWith(world.name) && file === world.file && typed === world.typed
      );
      if (isHere) continue;
      const name = freeName(world.name, merged);
      merged[Object.hasOwn(merged, id) ? newWorldId() : id] = { ...world, name };
    }
    return merged;
  },
};

export const DESIGNS: EntryFormat<SavedWorlds> = {
  ...SHARED,
  name: "shadowlife-puzzles",
  title: "ShadowLife: puzzle designs",
  merge: (present, incoming) =>
    mergeRecords(present, incoming, (ours, theirs) => ({
      ...theirs,
      isSolved: theirs.isSolved || ours.isSolved,
      solution: theirs.solution ?? ours.solution ?? (ours.isSolved ? ours.file : undefined),
    })),
};

export function newWorldId(): string {
  return `w${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

/** The name, with the first number after it that makes it unlike every other. */
export function freeName(name: string, worlds: SavedWorlds): string {
  const taken = new Set(Object.values(worlds).map((world) => world.name));
  return untakenName(name, (it) => taken.has(it));
}
