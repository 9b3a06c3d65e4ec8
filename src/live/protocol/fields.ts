// The checks for the values that several kinds of message share.
import * as v from "valibot";
import { MAX_NAME_CHARACTERS } from "../../formats/hand_in.ts";
import {
  MAX_ANSWER_CHARACTERS,
  MAX_CHECKS_REPORTED,
  MAX_LABEL_CHARACTERS,
  MAX_SENT_CODE_CHARACTERS,
} from "./limits.ts";

/** Control characters, and those that change the direction of the text around a name. */
export const INVISIBLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;
export const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

export const ID = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const LABEL = v.pipe(v.string(), v.maxLength(MAX_LABEL_CHARACTERS));
export const ANSWER = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_ANSWER_CHARACTERS));
export const NAME = v.pipe(
  v.string(),
  v.maxLength(MAX_NAME_CHARACTERS),
  v.regex(LETTER_OR_DIGIT),
  v.check((name) => !INVISIBLE.test(name)),
);

export function isSameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** How a student is getting on with one exercise, or with one stage of an assignment. */
export const EFFORT = v.object({
  task: LABEL,
  hintsSeen: COUNT,
  /** Left out until the code has been run. */
  lastRun: v.optional(v.object({
    /** False if the code has an error, so that no check could be tried. */
    wasChecked: v.boolean(),
    passing: COUNT,
    outOf: COUNT,
    failing: v.pipe(v.array(LABEL), v.maxLength(MAX_CHECKS_REPORTED)),
  })),
  /** The time of the first Run that failed, or of the last that passed more checks than before. */
  stuckSince: v.optional(COUNT),
});

/** All that the teacher sees of a student, apart from votes and what the student sends. */
export const STATUS = v.object({
  path: LABEL,
  effort: v.optional(EFFORT),
  helpSince: v.optional(COUNT),
});

/** Code that a student offers for the projector, and the path of the screen that it is from. */
export const SENT_CODE = v.object({
  path: LABEL,
  isProject: v.boolean(),
  files: v.pipe(
    v.record(LABEL, v.string()),
    v.check((files) => JSON.stringify(files).length <= MAX_SENT_CODE_CHARACTERS),
  ),
});

export type Effort = v.InferOutput<typeof EFFORT>;
export type StudentStatus = v.InferOutput<typeof STATUS>;
export type SentCode = v.InferOutput<typeof SENT_CODE>;
