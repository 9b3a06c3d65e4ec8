/** For each exercise, the answers that its checks are tried on besides its solution. */
export type Answers = Record<string, {
  /** A right answer that is written differently from the solution. */
  right: string;
  /** Part of the feedback that the starter gets. */
  starterSays: string;
  /** Typical mistakes, each as an edit of the solution, with part of the feedback that it gets. */
  wrong: { from: string | RegExp; to: string; says: string }[];
}>;
