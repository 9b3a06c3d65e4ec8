/** How the language quotes the code that failed, which is ours or has been instrumented by us. */
const NOT_CALLABLE = /(\w*)(?:\(\.\.\.\))? is not (?:a function|a constructor)/;
const MISSING_OWNER = /of (?:undefined|null)|is (?:undefined|null)/;
const INSTRUMENTS = /\$[a-z]|\(intermediate value\)|\w_\d\./;

/** Why an experiment stopped, with none of our own code in it. `line` is the learner's, if any. */
export function plainWordsFor(error: Error, line: number | undefined): string {
  const { message } = error;
  if (!(error instanceof TypeError || error instanceof ReferenceError)) return message;
  const [, called] = NOT_CALLABLE.exec(message) ?? [];
  if (line !== undefined) {
    if (!INSTRUMENTS.test(message)) return message;
    return called ? `\`${called}\` is not a function.` : "A value here is not of the kind needed.";
  }
  if (called && message.includes(`.${called} is not a function`)) {
    return `The checks need a method \`${called}\`, and there is none.`;
  }
  return MISSING_OWNER.test(message)
    ? "Where the task needs an object, there was none."
    : "Something is not of the kind that the task describes.";
}
