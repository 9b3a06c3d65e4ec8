import * as v from "valibot";
import { type EntryFormat, mergeRecords } from "../storage/format.ts";
import { Slot } from "../storage/slot.ts";

/** Steps go by title and answers by their text, so that progress survives edits to a lesson. */
export interface LessonProgress {
  readonly seen: readonly string[];
  readonly answers: Readonly<Record<string, string>>;
}

export type CourseProgress = Readonly<Record<string, LessonProgress>>;

const PROGRESS = v.object({ seen: v.array(v.string()), answers: v.record(v.string(), v.string()) });

export const PROGRESS_FORMAT: EntryFormat<CourseProgress> = {
  name: "lesson progress",
  title: "Lesson progress",
  version: 1,
  initial: {},
  isCollection: true,
  read: (value) => v.parse(v.record(v.string(), PROGRESS), value),
  preview: (course) =>
    Object.entries(course).map(([slug, { seen, answers }]) =>
      `${slug}: ${seen.length} steps seen, ${Object.keys(answers).length} answered`
    ).join("\n"),
  merge: (present, incoming) =>
    mergeRecords(present, incoming, (ours, theirs) => ({
      seen: [...new Set([...ours.seen, ...theirs.seen])],
      answers: { ...ours.answers, ...theirs.answers },
    })),
};

export const progressSlot = new Slot(PROGRESS_FORMAT);
