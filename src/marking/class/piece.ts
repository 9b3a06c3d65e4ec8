import type { Predictions } from "../../formats/hand_in.ts";
import type { PracticeRecord } from "../../formats/practice_record.ts";
import type { ProjectFiles } from "../../formats/project/files.ts";
import type { HandedFile } from "./entries.ts";

/** A student's code for one task: a single file, or a project. */
export type Answer = string | ProjectFiles;

/** One thing that a student handed in: a file, or the files of a project. */
export interface Piece extends Pick<HandedFile, "path" | "file" | "time" | "upload"> {
  /** A damaged piece cannot be read, and may have been work. An attachment is never marked. */
  readonly kind: "hand-in" | "project" | "code" | "attachment" | "damaged";
  /** Code by the ID of its exercise or assignment. */
  readonly work?: Readonly<Record<string, Answer>>;
  /** Code that does not say what it answers. */
  readonly source?: Answer;
  /** It counts only if there is no other code. A test file is one such. */
  readonly isLastResort?: boolean;
  /** The paths of old copies of a project's files, which are left out of it. */
  readonly backups?: readonly string[];
  /** The name in a hand-in. */
  readonly student?: string;
  readonly predictions?: Predictions;
  readonly practice?: PracticeRecord;
  /** What is wrong with a damaged piece. */
  readonly problem?: string;
  /** What the student typed into the course site's text box, if that is not code. */
  readonly message?: string;
  /** When the newest of its owner's files in the same download was changed. */
  readonly downloadTime?: number;
  /** The key of the row that it was in, if the teacher joined that row to another. */
  readonly owner?: string;
  /** The bytes of an attachment. */
  readonly read?: HandedFile["read"];
}

export function isWork({ kind }: Piece): boolean {
  return kind !== "attachment" && kind !== "damaged";
}

/** A piece that lies where that file does. */
export function pieceAt(
  { path, file, time, upload }: HandedFile,
  content: Omit<Piece, "path" | "file">,
): Piece {
  return { path, file, time, upload, ...content };
}
