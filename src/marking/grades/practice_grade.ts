import type { PracticeRecord } from "../../formats/practice_record.ts";
import { Mastery } from "../../practice/mastery.ts";
import { topicsIn } from "../../practice/topics/mod.ts";

/** The name by which practice is given a weight. Until it has one, it is worth nothing. */
export const PRACTICE = "practice";
/** The topic that only Java has is left out, so that the choice of language costs nothing. */
export const GRADED_TOPICS = topicsIn("typescript");

export function topicsMasteredIn(record: PracticeRecord | undefined): number {
  if (!record) return 0;
  return new Mastery(record).mastered.filter((topic) => GRADED_TOPICS.includes(topic)).length;
}
