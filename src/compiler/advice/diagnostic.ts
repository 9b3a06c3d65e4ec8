import { withCommas } from "../../core/with_commas.ts";
import type { GuestProgram, OwnWorld } from "../../xray/source_index.ts";
import { BENCH_FILE, type Edit, WORKSHOP_FILE } from "../code.ts";
import type { Critique } from "../design/design_points.ts";

/** Far more than any exercise needs, and little enough to check on every key. */
export const MAX_SOURCE_CHARACTERS = 50_000;
export const TOO_LONG = `A file of code holds at most ${
  withCommas(MAX_SOURCE_CHARACTERS)
} characters.`;

/** For all of a project's `.ts` files together: some 50,000 lines. */
export const MAX_PROJECT_CHARACTERS = 2_000_000;

export const NO_WAITING =
  "A tick cannot wait for anything. To do something later, count ticks in a field.";

/** Something to say about a stretch of a learner's file. An error stops it from running. */
export interface Diagnostic {
  readonly severity: "error" | "warning";
  readonly file: string;
  readonly start: number;
  readonly end: number;
  readonly line: number;
  /** In plain words, with code between backticks. */
  readonly advice?: string;
  /** In the compiler's words. */
  readonly message?: string;
  /** True for a warning that only says how Java differs. */
  readonly isAboutJava?: boolean;
  /** The one sure cure, where there is one. */
  readonly fix?: { readonly title: string; readonly edits: readonly Edit[] };
}

/** Ways of writing that an exercise can rule out. */
export const CONSTRUCTS = ["instanceof", "cast", "any", "class name test"] as const;
export type Construct = typeof CONSTRUCTS[number];

/** A learner's code that compiled. */
export interface Compiled {
  readonly program: GuestProgram;
  /** Its classes that `new` can make with no arguments. */
  readonly placeable: readonly string[];
  /** The likeliest to be meant comes first. */
  readonly worlds: readonly OwnWorld[];
  /** The test files that compiled. A mistake in one does not hold up the rest of the code. */
  readonly testFiles: readonly string[];
  readonly functions: readonly string[];
  readonly constructs: readonly Construct[];
  /** Only if it was asked for. */
  readonly critique?: Critique;
  /** These come with the critique, if there are tests to try on them. */
  readonly breaks?: readonly BrokenFile[];
}

/** One of a project's files, with one mistake made in it on purpose. */
export interface BrokenFile {
  readonly file: string;
  readonly line: number;
  /** What was changed. */
  readonly words: string;
  readonly source: string;
}

export interface Compilation {
  readonly diagnostics: readonly Diagnostic[];
  /** Left out if any remark outside the tests is an error. */
  readonly compiled?: Compiled;
}

export function wordsOf({ file, line, advice, message }: Diagnostic): string {
  return `${lineWords(file, line)}: ${advice ?? message}`;
}

export function lineWords(file: string | undefined, line: number): string {
  if (file === BENCH_FILE) return "The code pad";
  return file === undefined || file === WORKSHOP_FILE ? `Line ${line}` : `${file}, line ${line}`;
}
