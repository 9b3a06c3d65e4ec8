import { textOf } from "../xray/value.ts";
import type { Blame } from "./blame.ts";
import { isStackOverflow, wordsOf } from "./error_words.ts";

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
  const message = isStackOverflow(text)
    ? "Methods went on calling each other without end. Did you write this. where you meant super.?"
    : text;
  return { message, ...blame?.lineOf(error), isFatal };
}
