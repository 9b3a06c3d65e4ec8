import { worldFromText } from "../../formats/world_file.ts";
import type { SlotFormat } from "../storage/slot.ts";

/** The version of the text in a link: a world file. */
export const LINK_VERSION = 1;

/** A world of the user's own, or their design for a puzzle. */
export interface SavedWorld {
  readonly name: string;
  readonly file: string;
  readonly isSolved?: boolean;
}

export type SavedWorlds = Readonly<Record<string, SavedWorld>>;

export const DRAFTS: SlotFormat<SavedWorlds> = format("shadowlife-drafts");
export const DESIGNS: SlotFormat<SavedWorlds> = format("shadowlife-puzzles");

function format(name: string): SlotFormat<SavedWorlds> {
  return { name, version: 1, initial: {}, read: readWorlds };
}

function readWorlds(value: unknown): SavedWorlds {
  if (typeof value !== "object" || value === null) throw new TypeError("Expected worlds by id.");
  for (const { name, file } of Object.values(value)) {
    if (typeof name !== "string" || typeof file !== "string") {
      throw new TypeError("Expected a world with a name and a file.");
    }
    worldFromText(file);
  }
  return value as SavedWorlds;
}
