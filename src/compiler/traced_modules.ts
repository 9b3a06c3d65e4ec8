import type { Tracer } from "../xray/probe.ts";

/** What this file exports is what a learner can use. */
export const PUBLIC_MODULE = "library/mod.ts";

/** What a learner's tests import as "@std/assert". */
export const ASSERT_MODULE = "library/assert.ts";

/** Deno's docs write that import in either way, and sometimes with a version. */
export const ASSERT_SPECIFIERS = ["@std/assert", "jsr:@std/assert", "jsr:@std/assert@1"];

/** The names that compiled code takes from the sandbox. A learner's own names cannot start with `$`. */
export const SANDBOX_NAMES = [
  "console",
  "Math",
  "Date",
  "performance",
  "structuredClone",
  "Deno",
  "globalThis",
  "prompt",
  "confirm",
  "alert",
  "Promise",
  "setTimeout",
  "setInterval",
  "clearTimeout",
  "clearInterval",
  "queueMicrotask",
  "$loop",
  "$bench",
  "$checkSize",
  "$guardConstants",
  "$shareSecrets",
  "$breakpoints",
  "$time",
  "$crowd",
  "$blame",
  "$stepper",
  "$declarations",
  "$importMeta",
] as const;

export type Exports = Record<string, unknown>;

/** One instrumented source file. Calling it makes a fresh copy of the file's classes. */
type TracedFile = (
  exports: Exports,
  require: (specifier: string) => Exports,
  probe: Tracer,
) => void;

/** Instrumented files by their path, such as `core/actor.ts`. */
export type TracedModules = Readonly<Record<string, TracedFile>>;

/** A learner's code, compiled. `LoadedProgram` runs it. */
export interface TracedGuest {
  /** The files that a run starts from, in order. */
  readonly entries: readonly string[];
  /** The classes that it declares outside its test files. */
  readonly classNames: readonly string[];
  /** As in `Code`. */
  readonly printsTests: boolean;
  filesFor(ours: Exports, sandbox: Record<typeof SANDBOX_NAMES[number], unknown>): TracedModules;
}

/** Turns compiled text back into code. Only for Deno: the page's security policy forbids it. */
export function evaluate<Result extends TracedGuest | TracedModules>(script: string): Result {
  return new Function(`return ${script}`)();
}
