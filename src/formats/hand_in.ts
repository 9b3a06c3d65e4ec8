import * as v from "valibot";
import { InputError } from "../core/input_error.ts";
import { PRACTICE_RECORD } from "./practice_record.ts";
import { PACKED_FILES } from "./project/packed.ts";

const MAX_MEGABYTES = 4;
export const MAX_SUBMISSION_BYTES = MAX_MEGABYTES * 1024 * 1024;
export const MAX_NAME_CHARACTERS = 80;
const HAND_IN_FORMAT = "heirloom-hand-in";
/** Version 2 has no `practice`, and version 1 no `projects` either. They are otherwise the same. */
const VERSION = 3;

const HAND_IN = v.object({
  version: v.picklist([1, 2, VERSION]),
  student: v.string(),
  work: v.pipe(
    v.unknown(),
    v.check((work) => !Array.isArray(work)),
    v.record(v.string(), v.string()),
  ),
  predictions: v.optional(v.record(v.string(), v.record(v.string(), v.string()))),
  projects: v.optional(v.record(v.string(), PACKED_FILES)),
  practice: v.optional(PRACTICE_RECORD),
});

export type HandIn = v.InferOutput<typeof HAND_IN>;
/** The option that a student chose, by lesson and step title. */
export type Predictions = NonNullable<HandIn["predictions"]>;

export function writeHandIn(
  student: string,
  work: Readonly<Record<string, string>>,
  more: Pick<HandIn, "predictions" | "projects" | "practice"> = {},
): string {
  const handIn = { format: HAND_IN_FORMAT, version: VERSION, student, work, ...more };
  return JSON.stringify(handIn, null, 2);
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
  if (typeof version === "number" && version > VERSION) {
    throw new InputError("This hand-in is from a newer Heirloom, and needs that to mark it.");
  }
  const { success, output } = v.safeParse(HAND_IN, handIn);
  if (!success) throw new InputError("This hand-in is damaged. Ask for it again.");
  return { ...output, student: output.student.slice(0, MAX_NAME_CHARACTERS) };
}
