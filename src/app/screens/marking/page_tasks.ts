import { ASSIGNMENTS, EXERCISES } from "built:exercises";
import { AssignmentTask } from "../../../marking/assignment_task.ts";
import { exerciseTask } from "../../../marking/exercise_task.ts";
import type { Task } from "../../../marking/task.ts";
import { marker } from "../workshop/exercises/page_marker.ts";

export interface PageTask extends Task {
  /** Changes whenever the checks do. */
  readonly edition: string;
}

/** All that this page can mark. */
export const PAGE_TASKS: readonly PageTask[] = [
  ...ASSIGNMENTS.map((it) =>
    Object.assign(new AssignmentTask(it, marker), { edition: it.edition })
  ),
  ...EXERCISES.map((exercise) => {
    const { edition, graded } = exercise;
    return {
      ...exerciseTask(exercise, marker, graded),
      edition: edition + (graded?.edition ?? ""),
    };
  }),
];
