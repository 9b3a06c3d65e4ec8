import * as v from "valibot";
import type { EntryFormat } from "../../storage/format.ts";
import { Slot } from "../../storage/slot.ts";

const WHOLE = v.pipe(v.number(), v.integer());
const PROFILE = v.object({
  isMuted: v.boolean(),
  autoCollect: v.boolean(),
  levelsWon: v.array(WHOLE),
  /** The furthest wave reached in the endless mode. */
  bestWave: WHOLE,
});

/** What the lawn remembers of a player. */
export type Profile = v.InferOutput<typeof PROFILE>;

export const PROFILE_FORMAT: EntryFormat<Profile> = {
  name: "lawn-profile",
  title: "Lawn: levels won",
  version: 1,
  initial: { isMuted: false, autoCollect: false, levelsWon: [], bestWave: 0 },
  read: (value) => v.parse(PROFILE, value),
  preview: ({ levelsWon, bestWave }) =>
    `Levels won: ${levelsWon.join(", ") || "none"}\nBest wave in the endless mode: ${bestWave}`,
  gist: ({ levelsWon, bestWave }) => ({ levelsWon, bestWave }),
  merge: (present, incoming) => ({
    ...incoming,
    levelsWon: [...new Set([...present.levelsWon, ...incoming.levelsWon])],
    bestWave: Math.max(present.bestWave, incoming.bestWave),
  }),
};

export const profileSlot: Slot<Profile> = new Slot(PROFILE_FORMAT);
