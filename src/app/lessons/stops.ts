import { EXERCISES } from "built:exercises";
import type { Exercise } from "../../course/exercise.ts";
import type { Lesson } from "../../course/lesson.ts";
import { useSlot } from "../storage/slot.ts";
import { attemptAt, attemptsSlot } from "../workshop/exercises/attempts.ts";
import { isDone, progressIn, progressSlot } from "./progress.ts";

/** One of the numbered places in a lesson: a step, or an exercise after the last step. */
export interface Stop {
  readonly title: string;
  readonly isDone: boolean;
  readonly isExercise: boolean;
}

export function exercisesOf(slug: string): Exercise[] {
  return EXERCISES.filter(({ lesson }) => lesson === slug);
}

export function useStops(lesson: Lesson): Stop[] {
  const progress = progressIn(useSlot(progressSlot), lesson);
  const attempts = useSlot(attemptsSlot);
  return [
    ...lesson.steps.map((step) => (
      { title: step.title, isDone: isDone(step, progress), isExercise: false }
    )),
    ...exercisesOf(lesson.slug).map(({ id, title }) => (
      { title: `Exercise: ${title}`, isDone: attemptAt(id, attempts).hasPassed, isExercise: true }
    )),
  ];
}
