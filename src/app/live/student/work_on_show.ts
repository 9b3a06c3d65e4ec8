import { signal } from "@preact/signals";

/** The task of the hand-in that holds a student's exercises, predictions and practice. */
export const EXERCISES_TASK = "exercises";

/** Something to hand in. A later hand-in for the same task takes the place of an earlier one. */
export interface Work {
  readonly task: string;
  /** As in "Your exercises are stored". */
  readonly title: string;
  /** Throws an `InputError` if there is nothing to hand in, or too much. */
  textFor(student: string): string;
}

/** An open assignment puts its project here, and the bar's button then hands in that. */
export const workOnShow = signal<Work>();
