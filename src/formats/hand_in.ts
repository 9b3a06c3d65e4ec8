import * as v from "valibot";
import { InputError } from "../core/input_error.ts";
import { withCommas } from "../core/with_commas.ts";
import { linesOf } from "./lines.ts";

const MAX_MEGABYTES = 4;
export const MAX_SUBMISSION_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_SUBMISSIONS = 5_000;
export const TOO_MANY_SUBMISSIONS = `Mark at most ${withCommas(MAX_SUBMISSIONS)} files at once.`;
export const MAX_NAME_CHARACTERS = 80;
const HAND_IN_FORMAT = "heirloom-hand-in";
const HAND_IN_VERSION = 1;
const NOT_TEXT =
  "This is not a text file. Hand in a .ts file or a hand-in file, and unpack any zip.";

const HAND_IN = v.object({
  version: v.literal(HAND_IN_VERSION),
  student: v.string(),
  work: v.pipe(
    v.unknown(),
    v.check((work) => !Array.isArray(work)),
    v.record(v.string(), v.string()),
  ),
});

/** What systems and tools leave in a folder. Anything else gets a row, so that nobody is missed. */
export const CLUTTER = /^([.~]|__MACOSX$|node_modules$|thumbs\.db$|desktop\.ini$)/i;

/** One file from a student: bare code, or a hand-in with their name and all their exercises. */
export interface Submission {
  readonly file: string;
  readonly student: string;
  /** Bare code, which answers whichever exercise is being marked. */
  readonly source?: string;
  /** A hand-in's code, by exercise. */
  readonly work?: Readonly<Record<string, string>>;
  /** Why the file could not be read. */
  readonly problem?: string;
}

export function writeHandIn(student: string, work: Readonly<Record<string, string>>): string {
  return JSON.stringify(
    { format: HAND_IN_FORMAT, version: HAND_IN_VERSION, student, work },
    null,
    2,
  );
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

/** Never throws: a file that cannot be read is a submission with a problem, and fails alone. */
export async function readSubmission(
  file: string,
  size: number,
  read: () => Promise<Uint8Array>,
): Promise<Submission> {
  const student = file.replace(/(\.hand-in)?\.\w+$/, "");
  try {
    requireSubmissionSize(size);
    const text = decodeText(await read());
    if (!looksLikeHandIn(file, text)) return { file, student, source: text };
    const handIn = handInFrom(text);
    return { file, student: handIn.student, work: handIn.work };
  } catch (error) {
    return { file, student, problem: (error as Error).message };
  }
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

export function handInFrom(text: string): v.InferOutput<typeof HAND_IN> {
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
  if (typeof version === "number" && version > HAND_IN_VERSION) {
    throw new InputError("This hand-in is from a newer Heirloom, and needs that to mark it.");
  }
  const { success, output } = v.safeParse(HAND_IN, handIn);
  if (!success) throw new InputError("This hand-in is damaged. Ask for it again.");
  return { ...output, student: output.student.slice(0, MAX_NAME_CHARACTERS) };
}
