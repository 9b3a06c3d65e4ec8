import { optionsIn } from "../../../course/answers.ts";
import { type Lesson, predictionOf, type Step } from "../../../course/lesson.ts";
import {
  type CourseProgress,
  type LessonProgress,
  progressSlot,
} from "../../progress/lesson_progress.ts";
import { SavedDraft } from "../workshop/draft.ts";

const FRESH: LessonProgress = { seen: [], answers: {} };

export function progressIn(
  course: CourseProgress,
  { slug, formerSlug = slug }: Lesson,
): LessonProgress {
  const stored = [slug, formerSlug].find((name) => Object.hasOwn(course, name));
  return stored === undefined ? FRESH : course[stored];
}

/** The stored answer to a step's prediction, if it still fits the question. */
export function answerTo(step: Step, { answers }: LessonProgress): string | undefined {
  const prediction = predictionOf(step);
  if (!prediction || !Object.hasOwn(answers, step.key)) return undefined;
  return optionsIn(prediction, answers[step.key]) && answers[step.key];
}

/** A step with a prediction is done once it is answered, and any other once it is seen. */
export function isDone(step: Step, progress: LessonProgress): boolean {
  return predictionOf(step)
    ? answerTo(step, progress) !== undefined
    : progress.seen.includes(step.key);
}

export function markSeen(lesson: Lesson, { key }: Step): void {
  change(lesson, (progress) => ({ ...progress, seen: [...new Set([...progress.seen, key])] }));
}

export function saveAnswer(lesson: Lesson, { key }: Step, answer: string): void {
  change(
    lesson,
    (progress) => ({ ...progress, answers: { ...progress.answers, [key]: answer } }),
  );
}

/** The learner's version of a step's `ts change` block, if it has one. */
export function changeDraftOf(
  { slug, formerSlug = slug }: Lesson,
  { key, blocks }: Step,
): SavedDraft | undefined {
  const block = blocks.find((it) => it.type === "code" && it.role === "change");
  if (block?.type !== "code") return undefined;
  const drafts = [slug, formerSlug].map((name) => new SavedDraft(`${name}, ${key}`, block.code));
  return drafts.find(({ isTouched }) => isTouched) ?? drafts[0];
}

/** Whether there is anything for `startAfresh` to forget. */
export function isBegun(lesson: Lesson): boolean {
  return progressIn(progressSlot.value, lesson).seen.length > 0 ||
    lesson.steps.some((step) => changeDraftOf(lesson, step)?.isTouched);
}

/** Forgets a lesson's answers and edits, and keeps copies. Its exercises are not touched. */
export function startAfresh(lesson: Lesson): void {
  for (const step of lesson.steps) changeDraftOf(lesson, step)?.slot.replace(null, "afresh");
  progressSlot.keep({ [lesson.slug]: progressIn(progressSlot.value, lesson) }, "afresh");
  change(lesson, () => FRESH);
}

function change(lesson: Lesson, next: (progress: LessonProgress) => LessonProgress): void {
  progressSlot.update((course) => ({ ...course, [lesson.slug]: next(progressIn(course, lesson)) }));
}
