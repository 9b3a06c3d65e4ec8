import * as v from "valibot";
import { InputError } from "../core/input_error.ts";
import { linesOf } from "./lines.ts";
import { PACKED_FILES } from "./project/packed.ts";

const MAX_MEGABYTES = 4;
export const MAX_SUBMISSION_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_NAME_CHARACTERS = 80;
const HAND_IN_FORMAT = "heirloom-hand-in";
/** Version 2 adds `projects`. A hand-in without any says 1, so that release 1 can still mark it. */
const VERSIONS = [1, 2];
const NOT_TEXT = "This is not a text file. Hand in a .ts file, a hand-in file or a zip.";

const HAND_IN = v.object({
  version: v.picklist(VERSIONS),
  student: v.string(),
  work: v.pipe(
    v.unknown(),
    v.check((work) => !Array.isArray(work)),
    v.record(v.string(), v.string()),
  ),
  predictions: v.optional(v.record(v.string(), v.record(v.string(), v.string()))),
  projects: v.optional(v.record(v.string(), PACKED_FILES)),
});

export type HandIn = v.InferOutput<typeof HAND_IN>;
/** The option that a student chose, by lesson and step title. */
export type Predictions = NonNullable<HandIn["predictions"]>;

export function writeHandIn(
  student: string,
  work: Readonly<Record<string, string>>,
  more: Pick<HandIn, "predictions" | "projects"> = {},
): string {
  const version = more.projects ? VERSIONS[1] : VERSIONS[0];
  return JSON.stringify({ format: HAND_IN_FORMAT, version, student, work, ...more }, null, 2);
}

/** Whether a text says that it is a hand-in, however damaged the rest of it may be. */
export function claimsToBeHandIn(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${HAND_IN_FORMAT}"`).test(text);
}

export function handInFileName(student: string): string {
  return `${student.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "")}.hand-in.json`;
}

export function requireSubmissionSize(bytes: number): void {
  if (bytes <= MAX_SUBMISSION_BYTES) return;
  throw new InputError(`The file is larger than the limit of ${MAX_MEGABYTES} MB.`);
}

/** Whether a file is meant as a hand-in and not as bare code, whatever it has been renamed to. */
export function looksLikeHandIn(file: string, text: string): boolean {
  return /\.json$/i.test(file) || /^\s*\{\s*"/.test(text);
}

/** The text of a file of code, in any encoding and with any line ends that an editor may give it. */
export function decodeText(bytes: Uint8Array): string {
  let text: string;
  try {
    text = linesOf(bytes).join("\n");
  } catch {
    throw new InputError(NOT_TEXT);
  }
  if (text.includes("\0") || /^(%PDF|\{\\rtf)/.test(text)) throw new InputError(NOT_TEXT);
  if (text.trim() === "") throw new InputError("The file is empty.");
  return text;
}

export function handInFrom(text: string): HandIn {
  let handIn: Record<string, unknown> | null;
  try {
    handIn = JSON.parse(text);
  } catch {
    throw new InputError("This hand-in is cut off or damaged. Ask for it again.");
  }
  const { format, version } = handIn ?? {};
  if (format !== HAND_IN_FORMAT) {
    throw new InputError("This is not a hand-in. Students make one under Workshop, Exercises.");
  }
  if (typeof version === "number" && version > Math.max(...VERSIONS)) {
    throw new InputError("This hand-in is from a newer Heirloom, and needs that to mark it.");
  }
  const { success, output } = v.safeParse(HAND_IN, handIn);
  if (!success) throw new InputError("This hand-in is damaged. Ask for it again.");
  return { ...output, student: output.student.slice(0, MAX_NAME_CHARACTERS) };
}
