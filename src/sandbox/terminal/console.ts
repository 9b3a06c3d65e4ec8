import { formatWithOptions } from "node-inspect-extracted";
import { describe } from "../../xray/value.ts";
import type { Output } from "./output.ts";

/** Deno prints values as Node does, apart from these. */
const AS_IN_DENO = {
  depth: 4,
  stylize: (text: string, style: string): string => style === "string" ? doubleQuoted(text) : text,
};
/** A line of an error's stack. It names a place in the sandbox, and not the learner's own line. */
const STACK_FRAME = /\n {4,}at .*?( \{|,)?$/gm;
/** Only the language itself can look into an iterator without using it up. The library shows it empty. */
const ITERATOR = /(\[(?:Map|Set) Iterator\]) \{ {2}\}/g;
const OWN_WORDS = Symbol.for("nodejs.util.inspect.custom");

export type Console = Record<"log" | "info" | "warn" | "error" | "debug", Log>;
type Log = (...values: unknown[]) => void;

/** The `console` of a learner's code, which prints what Deno's would. */
export function consoleFor(output: Output): Console {
  const log: Log = (...values) => {
    // Deno's `%d` drops the fraction, as Node's `%i` does.
    const [first, ...rest] = values;
    if (typeof first === "string" && rest.length > 0) values[0] = first.replace(/(?<!%)%d/g, "%i");
    const text = formatWithOptions(AS_IN_DENO, ...values);
    const hasObjects = values.some((value) => typeof value === "object");
    output.print(hasObjects ? text.replace(STACK_FRAME, "$1").replace(ITERATOR, "$1 { … }") : text);
  };
  return { log, info: log, warn: log, error: log, debug: log };
}

/** Makes the objects of one of our classes print as `Red #4`. Their fields lead to a whole world. */
export function printByName({ prototype }: { prototype: object }): void {
  Object.defineProperty(prototype, OWN_WORDS, {
    value(this: object): string {
      return this.toString === Object.prototype.toString ? describe(this).text : String(this);
    },
  });
}

function doubleQuoted(text: string): string {
  return text.startsWith("'") && !text.includes('"') ? `"${text.slice(1, -1)}"` : text;
}
