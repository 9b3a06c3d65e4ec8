import { wordsOf } from "../compiler/error_words.ts";
import type { Guard } from "../compiler/guard.ts";
import { isStackOverflow } from "../compiler/stack_overflow.ts";
import { textOf } from "../xray/value.ts";
import type { Failure } from "./messages.ts";

/** What was thrown, in plain words and with the learner's line that is to blame. */
export function failureOf(error: unknown, guard: Guard | undefined, isFatal = true): Failure {
  const text = error instanceof Error ? wordsOf(error) : textOf(error);
  const message = isStackOverflow(text)
    ? "Methods went on calling each other without end. Did you write this. where you meant super.?"
    : text;
  return { message, ...guard?.placeOf(error), isFatal };
}
