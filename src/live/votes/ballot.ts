/** One option of a question that is answered by choosing. */
export interface Choice {
  readonly letter: string;
  /** The answer of somebody who chooses this option alone. */
  readonly answer: string;
  readonly isRight: boolean;
}

/** Says what the answers to one question mean, so that they can be counted. */
export interface Ballot {
  /** Left out if the answer is typed, or is made by putting lines in order. */
  readonly choices?: readonly Choice[];
  readonly allowsSeveral: boolean;
  readonly rightAnswer: string;
  /** The letters of the options that an answer chooses. */
  lettersIn(answer: string): string[];
  isRight(answer: string): boolean;
  /** An answer in the question's own words, if the question lists it. A student's words are never shown. */
  wordsFor(answer: string): string | undefined;
  /** What is wrong with an answer, for the list of what to teach again. */
  errorsIn(answer: string): string[];
}
