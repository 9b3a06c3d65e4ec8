import { formatWithOptions } from "node-inspect-extracted";
import { tableOf } from "./table.ts";

/** Deno prints values as Node does, apart from these. */
const AS_IN_DENO = {
  depth: 4,
  stylize: (text: string, style: string): string => style === "string" ? doubleQuoted(text) : text,
};
const IN_A_CELL = { ...AS_IN_DENO, depth: 1, compact: true, breakLength: Infinity };
/** A line of an error's stack. It names a place in the sandbox, and not the learner's own line. */
const STACK_FRAME = /\n {4,}at .*?( \{|,)?$/gm;
/** Only the language itself can look into an iterator without using it up. The library shows it empty. */
const ITERATOR = /(\[(?:Map|Set) Iterator\]) \{ {2}\}/g;

export interface Console extends Record<"log" | "info" | "warn" | "error" | "debug", Log> {
  table(data?: unknown, columns?: string[]): void;
}
type Log = (...values: unknown[]) => void;

/** The `console` of a learner's code, which prints what Deno's would. */
export function consoleFor(print: (text: string) => void): Console {
  const log: Log = (...values) => {
    // Deno's `%d` drops the fraction, as Node's `%i` does.
    const [first, ...rest] = values;
    if (typeof first === "string" && rest.length > 0) values[0] = first.replace(/(?<!%)%d/g, "%i");
    const text = formatWithOptions(AS_IN_DENO, ...values);
    const hasObjects = values.some((value) => typeof value === "object");
    print(hasObjects ? tidied(text) : text);
  };
  const table: Console["table"] = (data, columns) => {
    if (typeof data !== "object" || data === null) return log(data);
    print(tableOf(data, columns, (value) => tidied(formatWithOptions(IN_A_CELL, "%O", value))));
  };
  return { log, info: log, warn: log, error: log, debug: log, table };
}

function tidied(text: string): string {
  return text.replace(STACK_FRAME, "$1").replace(ITERATOR, "$1 { … }");
}

function doubleQuoted(text: string): string {
  return text.startsWith("'") && !text.includes('"') ? `"${text.slice(1, -1)}"` : text;
}
