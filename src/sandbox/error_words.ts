/** How the language quotes a call that failed. */
const NOT_CALLABLE = /(\w*)(?:\(\.\.\.\))? is not (?:a function|a constructor)/;
const INSTRUMENTS = /\$[a-z]|\(intermediate value\)|\w_\d\./;

/** The name that could not be called, if that is what a message is about. */
export function uncallableIn(message: string): string | undefined {
  return NOT_CALLABLE.exec(message)?.[1] || undefined;
}

/** An error's message, without any of the code that we wrap round a learner's. */
export function wordsOf(error: Error): string {
  const isFromLanguage = error instanceof TypeError || error instanceof ReferenceError;
  if (!isFromLanguage || !INSTRUMENTS.test(error.message)) return error.message;
  const called = uncallableIn(error.message);
  return called ? `${called} is not a function.` : "A value here is not of the kind needed.";
}

/** Whether an error's message is some engine's way of saying that calls went too deep. */
export function isStackOverflow(message: string): boolean {
  return /call stack|too much recursion/i.test(message);
}

/** The same, for a value that is too large to make. */
export function isOutOfMemory(message: string): boolean {
  return /^(out of memory|invalid string length)|allocation (failed|size overflow)/i.test(message);
}
