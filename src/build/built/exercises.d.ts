import type { Assignment } from "../../course/assignment.ts";
import type { Exercise } from "../../course/exercise.ts";

/** Ours and then the teacher's, in the order of their lessons. Written by the build. */
export const EXERCISES: readonly Exercise[];
export const ASSIGNMENTS: readonly Assignment[];
