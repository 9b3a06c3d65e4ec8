import { readSavedGame } from "../../formats/saved_game/read.ts";
import type { SavedGame } from "../../worlds/lawn/status.ts";
import { Slot, type SlotFormat } from "../storage/slot.ts";

/** What the lawn remembers of a player. */
export interface Profile {
  readonly isMuted: boolean;
  readonly autoCollect: boolean;
  readonly levelsWon: readonly number[];
  /** The furthest wave reached in the endless mode. */
  readonly bestWave: number;
}

export const PROFILE_FORMAT: SlotFormat<Profile> = {
  name: "lawn-profile",
  version: 1,
  initial: { isMuted: false, autoCollect: false, levelsWon: [], bestWave: 0 },
  read(value: unknown): Profile {
    const { isMuted, autoCollect, levelsWon, bestWave } = value as Profile;
    const isSound = [isMuted, autoCollect].every((flag) => typeof flag === "boolean") &&
      Array.isArray(levelsWon) && [...levelsWon, bestWave].every(Number.isInteger);
    if (!isSound) throw new TypeError("Expected a lawn profile.");
    return { isMuted, autoCollect, levelsWon, bestWave };
  },
};

/** The games in progress: one a level at most, and the latest first. */
export const GAMES_FORMAT: SlotFormat<readonly SavedGame[]> = {
  name: "lawn-games",
  version: 1,
  initial: [],
  read: (value) => (value as unknown[]).map(readSavedGame),
};

export const profileSlot: Slot<Profile> = new Slot(PROFILE_FORMAT);
export const gamesSlot: Slot<readonly SavedGame[]> = new Slot(GAMES_FORMAT);
