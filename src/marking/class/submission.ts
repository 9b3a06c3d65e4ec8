import type { Predictions } from "../../formats/hand_in.ts";
import type { ProjectFiles } from "../../formats/project/files.ts";

/** A student's code for one task: a single file, or a project. */
export type Answer = string | ProjectFiles;

/** What one student handed in. */
export interface Submission {
  readonly file: string;
  readonly student: string;
  /** The number that Moodle or Canvas knows them by. */
  readonly id?: string;
  readonly isLate?: boolean;
  /** Code that does not say what it answers, and so answers whatever is being marked. */
  readonly source?: Answer;
  /** Code by the ID of its exercise or assignment. */
  readonly work?: Readonly<Record<string, Answer>>;
  /** The file of each piece of `work` that came by itself, and not in `file`. */
  readonly fileOf?: Readonly<Record<string, string>>;
  readonly predictions?: Predictions;
  /** Why nothing could be read. */
  readonly problem?: string;
  /** What the teacher should know, such as a file that was not marked. */
  readonly notes?: readonly string[];
}

export function answerIn({ work, source }: Submission, id: string): Answer | undefined {
  return work && Object.hasOwn(work, id) ? work[id] : source;
}

/** Whether there is code that names that task. Plain code names none. */
export function hasWorkFor({ work = {} }: Submission, id: string): boolean {
  return Object.hasOwn(work, id);
}

/** Tells one student from all the others, whatever their names. */
export function keyOf({ id, file }: Submission): string {
  return id === undefined ? `file ${file}` : `number ${id}`;
}

export function withNotes(submission: Submission, ...notes: string[]): Submission {
  return notes.length === 0
    ? submission
    : { ...submission, notes: [...submission.notes ?? [], ...notes] };
}
