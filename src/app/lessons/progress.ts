import { type Lesson, predictionOf, type Step } from "../../course/lesson.ts";
import { Slot } from "../storage/slot.ts";

/** Steps go by title and answers by their text, so that progress survives edits to a lesson. */
export interface LessonProgress {
  readonly seen: readonly string[];
  readonly answers: Readonly<Record<string, string>>;
}

export type CourseProgress = Readonly<Record<string, LessonProgress>>;

const FRESH: LessonProgress = { seen: [], answers: {} };

export const progressSlot = new Slot<CourseProgress>({
  name: "lesson progress",
  version: 1,
  initial: {},
  read(value): CourseProgress {
    const areTexts = (items: unknown[]): boolean => items.every((item) => typeof item === "string");
    const isWhole = ({ seen, answers }: LessonProgress): boolean =>
      Array.isArray(seen) && areTexts(seen) && areTexts(Object.values(answers));
    if (!Object.values(value as CourseProgress).every(isWhole)) {
      throw new TypeError("Not lesson progress.");
    }
    return value as CourseProgress;
  },
});

export function progressIn(course: CourseProgress, { slug }: Lesson): LessonProgress {
  return Object.hasOwn(course, slug) ? course[slug] : FRESH;
}

/** The stored answer to a step's prediction, if it is still one of the options. */
export function answerTo(step: Step, { answers }: LessonProgress): string | undefined {
  return predictionOf(step)?.options.find(({ text }) => text === answers[step.title])?.text;
}

/** A step with a prediction is done once it is answered, and any other once it is seen. */
export function isDone(step: Step, progress: LessonProgress): boolean {
  return predictionOf(step)
    ? answerTo(step, progress) !== undefined
    : progress.seen.includes(step.title);
}

export function markSeen(lesson: Lesson, { title }: Step): void {
  change(lesson, (progress) => ({ ...progress, seen: [...new Set([...progress.seen, title])] }));
}

export function saveAnswer(lesson: Lesson, { title }: Step, answer: string): void {
  change(
    lesson,
    (progress) => ({ ...progress, answers: { ...progress.answers, [title]: answer } }),
  );
}

export function startAfresh(lesson: Lesson): void {
  change(lesson, () => FRESH);
}

function change(lesson: Lesson, next: (progress: LessonProgress) => LessonProgress): void {
  progressSlot.update((course) => ({ ...course, [lesson.slug]: next(progressIn(course, lesson)) }));
}
