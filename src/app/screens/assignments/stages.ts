import type { Assignment } from "../../../course/assignment.ts";
import { attemptAt } from "../workshop/exercises/attempts.ts";

/** What a stage's hints and result are stored under. It goes by title, so that stages can be added. */
export function stageId({ id, stages }: Assignment, stage: number): string {
  return `${id}: ${stages[stage - 1].title}`;
}

/** Whether its checks all held when they were last tried. */
export function hasHeld(assignment: Assignment, stage: number): boolean {
  return attemptAt(stageId(assignment, stage)).hasPassed;
}
