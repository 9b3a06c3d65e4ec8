import type { RubricLine } from "../course/assignment.ts";
import type { CheckResult, Verdict } from "../course/exercise.ts";
import type { ProjectFiles } from "../formats/project/files.ts";
import type { Answer } from "./class/submission.ts";

/** The lesson, and the title of its step, that teaches something. */
export interface Teaching {
  readonly lesson?: string;
  readonly step?: string;
}

export interface MarkedCheck extends CheckResult {
  /** Only the teacher may read its title and feedback. */
  readonly isHidden?: boolean;
}

export interface TaskVerdict extends Verdict {
  readonly checks: readonly MarkedCheck[];
}

/** An exercise or an assignment, as marking sees it. */
export interface Task {
  readonly id: string;
  readonly title: string;
  /** Changes whenever the checks do. */
  readonly edition: string;
  /** Its answers are projects, so any folder of code is one. */
  readonly wantsProjects?: boolean;
  /** The files that an assignment's projects all start with. */
  readonly starter?: ProjectFiles;
  readonly rubric: readonly RubricLine[];
  /** An assignment's, in order. */
  readonly stageTitles?: readonly string[];
  /** It has hidden checks that this copy of Heirloom was built without. */
  readonly lacksChecks?: boolean;
  /** Where to learn what a check needs, by its stage if it has one. */
  teachingFor(stage: number | undefined): Teaching;
  mark(answer: Answer): Promise<TaskVerdict>;
  /** The verdict when there is nothing to try. */
  refuse(problem: string): TaskVerdict;
}
