// @ts-types="@types/html-to-text"
import { convert } from "html-to-text";

/** `Ann Lee_101_assignsubmission_file_`, as a folder or at the start of a file's name. */
const MOODLE = /(?:^|\/)([^/]+)_(\d+)_assignsubmission_[a-z]+_?\/?(.+)$/;
/** `leeann_LATE_2001_77001_lazy.ts`: the student's number, then the upload's. */
const CANVAS = /(?:^|\/)(?:([^/_]+)_)(?:(late)_)?(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/i;
const NO_BREAK_SPACE = "\u00a0";

/** Whose a file is, by the name that a course site gave it. */
export interface Owner {
  readonly student: string;
  readonly id: string;
  readonly isLate: boolean;
  /** Larger for a later upload. */
  readonly upload: number;
  /** The path that the student gave it. */
  readonly path: string;
}

export function ownerOf(file: string): Owner | undefined {
  const moodle = MOODLE.exec(file);
  if (moodle) {
    return { student: moodle[1], id: moodle[2], isLate: false, upload: 0, path: moodle[3] };
  }
  const [, student, late, id, upload = 0, path, typed] = CANVAS.exec(file) ?? [];
  return id === undefined
    ? undefined
    : { student, id, isLate: late !== undefined, upload: Number(upload), path: path ?? typed };
}

/** The code that a student typed into a course site's text box. */
export function textOfPage(html: string): string {
  const oneLine = { leadingLineBreaks: 1, trailingLineBreaks: 1 };
  return convert(html, {
    wordwrap: false,
    selectors: [{ selector: "p", options: oneLine }, { selector: "h1", format: "skip" }],
  }).replaceAll(NO_BREAK_SPACE, " ");
}
