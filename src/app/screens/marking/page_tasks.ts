import { ASSIGNMENTS, EXERCISES } from "built:exercises";
import { AssignmentTask } from "../../../marking/assignment_task.ts";
import { fingerprintOf } from "../../../marking/class/fingerprint.ts";
import { exerciseTask } from "../../../marking/exercise_task.ts";
import type { Task } from "../../../marking/task.ts";
import { marker } from "../workshop/exercises/page_marker.ts";

/** A verdict depends on our classes and our checker, as well as on the task's checks. */
const CHECKER = fingerprintOf([marker.gear.modulesScript, marker.gear.observerScript]);

/** All that this page can mark. */
export const PAGE_TASKS: readonly Task[] = [
  ...ASSIGNMENTS.map((it) => new AssignmentTask(it, marker)),
  ...EXERCISES.map((it) => exerciseTask(it, marker, it.graded)),
].map((task) => Object.assign(task, { edition: `${task.edition} ${CHECKER}` }));
