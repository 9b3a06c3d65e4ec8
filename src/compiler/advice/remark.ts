import { withCommas } from "../../core/with_commas.ts";
import type { GuestProgram } from "../../xray/source_index.ts";

/** Far more than any exercise needs, and little enough to check on every key. */
export const MAX_SOURCE_CHARACTERS = 50_000;
export const TOO_LONG = `A file of code holds at most ${
  withCommas(MAX_SOURCE_CHARACTERS)
} characters.`;

/** Something to say about a stretch of a learner's file. An error stops it from running. */
export interface Remark {
  readonly severity: "error" | "warning";
  readonly start: number;
  readonly end: number;
  readonly line: number;
  /** In plain words, with code between backticks. */
  readonly advice?: string;
  /** In the compiler's words. */
  readonly message?: string;
}

/** Ways of writing that an exercise can rule out. */
export const CONSTRUCTS = ["instanceof", "cast", "any", "class name test"] as const;
export type Construct = typeof CONSTRUCTS[number];

/** A learner's file that compiled. */
export interface Compiled {
  readonly program: GuestProgram;
  /** Its classes that `new` can make with no arguments. */
  readonly placeable: readonly string[];
  readonly functions: readonly string[];
  readonly constructs: readonly Construct[];
}

export interface Compilation {
  readonly remarks: readonly Remark[];
  /** Left out if any remark is an error. */
  readonly compiled?: Compiled;
}

export function wordsOf({ line, advice, message }: Remark): string {
  return `Line ${line}: ${advice ?? message}`;
}
