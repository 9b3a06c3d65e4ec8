import { uncallableIn, wordsOf } from "../sandbox/error_words.ts";

const MISSING_OWNER = /of (?:undefined|null)|is (?:undefined|null)/;

/** Why an experiment stopped, with none of our own code in it. `line` is the learner's, if any. */
export function plainWordsFor(error: Error, line: number | undefined): string {
  const { message } = error;
  if (!(error instanceof TypeError || error instanceof ReferenceError)) return message;
  if (line !== undefined) return wordsOf(error);
  const called = uncallableIn(message);
  if (called && message.includes(`.${called} is not a function`)) {
    return `The checks need a method \`${called}\`, and there is none.`;
  }
  return MISSING_OWNER.test(message)
    ? "Where the task needs an object, there was none."
    : "Something is not of the kind that the task describes.";
}
