import * as v from "valibot";

const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));

const BELIEF_RECORD = v.object({
  /** How many questions about this misconception were answered, and how many of them rightly. */
  asked: COUNT,
  right: COUNT,
  /** How many answers have shown the misconception since it was last gone. */
  shown: COUNT,
  /** The right answers in a row, now and at most. */
  streak: COUNT,
  bestStreak: COUNT,
});

/** A student's practice, as it is stored and handed in. */
export const PRACTICE_RECORD = v.object({
  language: v.picklist(["typescript", "java"]),
  /** By the misconception's ID. */
  beliefs: v.record(v.string(), BELIEF_RECORD),
});

export type BeliefRecord = v.InferOutput<typeof BELIEF_RECORD>;
export type PracticeRecord = v.InferOutput<typeof PRACTICE_RECORD>;

export const NO_PRACTICE: PracticeRecord = { language: "typescript", beliefs: {} };

export function answeredIn({ beliefs }: PracticeRecord): number {
  return Object.values(beliefs).reduce((total, { asked }) => total + asked, 0);
}
