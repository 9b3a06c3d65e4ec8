import { EXERCISES } from "built:exercises";
import { LESSONS } from "built:lessons";
import { InputError } from "../../../../core/input_error.ts";
import type { Exercise } from "../../../../course/exercise.ts";
import type { Lesson } from "../../../../course/lesson.ts";
import { writeHandIn } from "../../../../formats/hand_in.ts";
import { answeredIn, type PracticeRecord } from "../../../../formats/practice_record.ts";
import { EXERCISES_TASK, type Work } from "../../../live/student/work_on_show.ts";
import { progressSlot } from "../../../progress/lesson_progress.ts";
import { practiceSlot } from "../../../progress/practice_progress.ts";
import { type Standing, standingOf } from "./standing.ts";

/** What goes into a hand-in of exercises. */
export interface Contents {
  readonly begun: readonly (Standing & { readonly exercise: Exercise })[];
  readonly answered: readonly (Lesson & { readonly answers: Readonly<Record<string, string>> })[];
  readonly practice?: PracticeRecord;
  readonly isEmpty: boolean;
}

export function contentsToHandIn(): Contents {
  const begun = EXERCISES.flatMap((exercise) => {
    const standing = standingOf(exercise);
    return standing ? [{ exercise, ...standing }] : [];
  });
  const answered = LESSONS.flatMap((lesson) => {
    const { slug, formerSlug = slug } = lesson;
    const answers = (progressSlot.value[slug] ?? progressSlot.value[formerSlug])?.answers ?? {};
    return Object.keys(answers).length > 0 ? [{ ...lesson, answers }] : [];
  });
  const practice = answeredIn(practiceSlot.value) > 0 ? practiceSlot.value : undefined;
  return { begun, answered, practice, isEmpty: begun.length + answered.length === 0 && !practice };
}

export const EXERCISE_WORK: Work = {
  task: EXERCISES_TASK,
  title: "your exercises and answers",
  textFor(student): string {
    const { begun, answered, practice, isEmpty } = contentsToHandIn();
    if (isEmpty) throw new InputError("You have nothing to hand in yet. Begin an exercise first.");
    const work = Object.fromEntries(begun.map(({ exercise, source }) => [exercise.id, source]));
    const predictions = Object.fromEntries(answered.map(({ slug, answers }) => [slug, answers]));
    return writeHandIn(student, work, { predictions, practice });
  },
};
