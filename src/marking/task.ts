import type { RubricLine } from "../course/assignment.ts";
import type { Verdict } from "../course/exercise.ts";
import type { Answer } from "./class/submission.ts";

/** The lesson, and the title of its step, that teaches something. */
export interface Teaching {
  readonly lesson?: string;
  readonly step?: string;
}

/** An exercise or an assignment, as marking sees it. */
export interface Task {
  readonly id: string;
  readonly title: string;
  /** Its answers are projects, so any folder of code is one. */
  readonly wantsProjects?: boolean;
  readonly rubric: readonly RubricLine[];
  /** Where to learn what a check needs, by its stage if it has one. */
  teachingFor(stage: number | undefined): Teaching;
  mark(answer: Answer): Promise<Verdict>;
  /** The verdict when there is nothing to try. */
  refuse(problem: string): Verdict;
}
