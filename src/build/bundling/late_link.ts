// The engine's bundle has this in place of `sandbox/late.ts`.
import type * as late from "../../sandbox/late.ts";

declare const LATE: typeof late;

export const consoleFor: typeof late.consoleFor = (print) => LATE.consoleFor(print);
export const cloneOf: typeof late.cloneOf = (value) => LATE.cloneOf(value);
