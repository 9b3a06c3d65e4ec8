import { signal } from "@preact/signals";
import { GUEST_FOLDER } from "../../compiler/code.ts";
import type { Breakpoints } from "../../xray/breakpoints.ts";
import type { GuestProgram } from "../../xray/source_index.ts";

/** The lines that are marked in the editor, and the text that they are lines of, by path. */
export const markedLines = signal<
  Readonly<Record<string, { readonly text: string; readonly lines: readonly number[] }>>
>({});

const latest = new WeakMap<GuestProgram, Breakpoints>();

/**
 * The breakpoints of code that is running. In a file that has been edited since, lines have moved,
 * so it keeps the breakpoints that it had before. The same breakpoints are the same object.
 */
export function breakpointsOf(program: GuestProgram): Breakpoints {
  const before = latest.get(program) ?? {};
  const entries = Object.entries(markedLines.value).map(([path, { text, lines }]) => {
    const isUnchanged = program.index.files[GUEST_FOLDER + path] === text;
    return [path, isUnchanged ? lines : before[path] ?? []] as const;
  });
  const now = Object.fromEntries(entries.filter(([, lines]) => lines.length > 0));
  const kept = JSON.stringify(now) === JSON.stringify(before) ? before : now;
  latest.set(program, kept);
  return kept;
}
