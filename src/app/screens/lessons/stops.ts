import { EXERCISES } from "built:exercises";
import type { Exercise } from "../../../course/exercise.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { attemptAt } from "../workshop/exercises/attempts.ts";
import { progressSlot } from "../../progress/lesson_progress.ts";
import { isDone, progressIn } from "./progress.ts";

/** One of the numbered places in a lesson: a step, or an exercise after the last step. */
export interface Stop {
  readonly title: string;
  readonly isDone: boolean;
  readonly isExercise: boolean;
}

export function exercisesOf(slug: string): Exercise[] {
  return EXERCISES.filter(({ lesson }) => lesson === slug);
}

export function stopsOf(lesson: Lesson): Stop[] {
  const progress = progressIn(progressSlot.value, lesson);
  return [
    ...lesson.steps.map((step) => (
      { title: step.title, isDone: isDone(step, progress), isExercise: false }
    )),
    ...exercisesOf(lesson.slug).map(({ id, title }) => (
      { title: `Exercise: ${title}`, isDone: attemptAt(id).hasPassed, isExercise: true }
    )),
  ];
}
