import { ASSIGNMENTS, EXERCISES } from "built:exercises";
import { LESSONS } from "built:lessons";
import type { Assignment } from "../../../course/assignment.ts";
import type { Exercise } from "../../../course/exercise.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { AssignmentTask } from "../../../marking/assignment_task.ts";
import { fingerprintOf } from "../../../marking/class/fingerprint.ts";
import { exerciseTask } from "../../../marking/exercise_task.ts";
import type { Task } from "../../../marking/task.ts";
import { StoredProject } from "../projects/store/stored_project.ts";
import { marker } from "../workshop/exercises/page_marker.ts";

/** A verdict depends on our classes and our checker, as well as on the task's checks. */
const CHECKER = fingerprintOf([marker.gear.modulesScript, marker.gear.observerScript]);

interface Markable {
  tasks: readonly Task[];
  assignments: readonly Assignment[];
  exercises: readonly Exercise[];
  lessons: readonly Lesson[];
  /** Why some of a course's tasks cannot be marked. */
  doubts: readonly string[];
}

/** All that this page can mark: what it teaches, and the courses in this browser once they are loaded. */
export const markable: Markable = {
  tasks: tasksFor(ASSIGNMENTS, EXERCISES),
  assignments: ASSIGNMENTS,
  exercises: EXERCISES,
  lessons: LESSONS,
  doubts: [],
};

/** Call this once the large entries are loaded. A course's version of a task replaces the page's. */
export async function loadCoursesToMark(): Promise<void> {
  const courses = StoredProject.all().filter(({ isCourse, heading }) =>
    isCourse && !heading.isDeleted
  );
  const added = courses.length === 0
    ? undefined
    : await (await import("../courses/to_mark.ts")).materialToMark(courses);
  const isKept = ({ id }: { id: string }): boolean => !added?.ids.includes(id);
  markable.exercises = [...EXERCISES.filter(isKept), ...added?.exercises ?? []];
  markable.assignments = [...ASSIGNMENTS.filter(isKept), ...added?.assignments ?? []];
  markable.tasks = tasksFor(markable.assignments, markable.exercises);
  markable.lessons = [
    ...LESSONS.filter(({ slug }) => !added?.lessons.some((it) => it.slug === slug)),
    ...added?.lessons ?? [],
  ];
  markable.doubts = added?.doubts ?? [];
}

function tasksFor(assignments: readonly Assignment[], exercises: readonly Exercise[]): Task[] {
  return [
    ...assignments.map((it) => new AssignmentTask(it, marker)),
    ...exercises.map((it) => exerciseTask(it, marker, it.graded)),
  ].map((task) => Object.assign(task, { edition: `${task.edition} ${CHECKER}` }));
}
