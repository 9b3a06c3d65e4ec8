import { textOf } from "../xray/value.ts";
import type { Blame } from "./blame.ts";
import { isOutOfMemory, isStackOverflow, wordsOf } from "./error_words.ts";

const TOO_DEEP = "The calls went too deep: too many were under way at once. If they go on " +
  "without end, look for a missing base case, or for this. where you meant super.";
const TOO_LARGE = "This ran out of memory. Does a list or a string keep growing?";

/** Code that threw as it ran. */
export interface Failure {
  readonly message: string;
  /** The learner's file and line at fault. */
  readonly file?: string;
  readonly line?: number;
  /** Whether the run is over. A refused command leaves it as it was. */
  readonly isFatal: boolean;
}

/** What was thrown, in plain words and with the learner's line that is to blame. */
export function failureOf(error: unknown, blame: Blame | undefined, isFatal = true): Failure {
  const text = error instanceof Error ? wordsOf(error) : textOf(error);
  const message = isStackOverflow(text) ? TOO_DEEP : isOutOfMemory(text) ? TOO_LARGE : text;
  return { message, ...blame?.lineOf(error), isFatal };
}
