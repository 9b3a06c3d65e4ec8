import type { Predictions } from "../../formats/hand_in.ts";
import type { PracticeRecord } from "../../formats/practice_record.ts";
import type { Answer, Piece } from "./piece.ts";
import type { SiteName } from "./sites/site.ts";

export type { Answer };

/** A student, or a group that hands in together. */
export interface Owner {
  /** Tells them from all the others, and is the same in a later download. */
  readonly key: string;
  readonly student: string;
  /** The number that the course site knows them by. */
  readonly id?: string;
  readonly site?: SiteName;
  readonly isLate?: boolean;
}

/** What one student handed in, and which of it counts. */
export interface Submission extends Owner {
  readonly file: string;
  /** Code that does not say what it answers. It counts only where one task is being marked. */
  readonly source?: Answer;
  /** Code by the ID of its exercise or assignment. */
  readonly work?: Readonly<Record<string, Answer>>;
  /** The file that each piece of `work` came in. */
  readonly fileOf?: Readonly<Record<string, string>>;
  readonly predictions?: Predictions;
  readonly practice?: PracticeRecord;
  /** Why they get no grade: there is no code, a file is damaged, or something is in doubt. */
  readonly problem?: string;
  /** What the teacher should know, such as a file that was not marked. */
  readonly notes?: readonly string[];
  /** Everything that they handed in. */
  readonly pieces: readonly Piece[];
  /** The pieces that `source` and `work` are taken from. */
  readonly counted: readonly Piece[];
  /** The fingerprint of the work that counts. A rubric score is given to one attempt. */
  readonly attempt: string;
}

/** The code to mark for a task. `isOnlyTask` says that no other task is being marked. */
export function answerIn(
  submission: Submission,
  id: string,
  isOnlyTask: boolean,
): Answer | undefined {
  if (hasWorkFor(submission, id)) return submission.work![id];
  return isOnlyTask ? submission.source : undefined;
}

/** Whether there is code that names that task. Plain code names none. */
export function hasWorkFor({ work = {} }: Pick<Submission, "work">, id: string): boolean {
  return Object.hasOwn(work, id);
}
