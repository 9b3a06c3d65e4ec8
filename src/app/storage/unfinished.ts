// A page that is left drops its writes to IndexedDB, so they wait in `localStorage`, where writing
// takes no time, for another page to finish.
import * as v from "valibot";
import { attempt, type Redo } from "./area.ts";
import type { Change } from "./change.ts";

/** Before the name of an entry. The item is the entry's text, and "" is a deletion. */
export const RESCUE_PREFIX = "heirloom-unfinished:";
/** The same, for a text that may replace only those from which it was made. */
const UPDATE_PREFIX = `${RESCUE_PREFIX}update:`;

const UPDATE = v.object({ text: v.optional(v.string()), bases: v.array(v.nullable(v.string())) });

export interface Unfinished {
  readonly name: string;
  readonly text?: string;
  /** Given instead of `text`, if the outcome depends on what is stored. */
  readonly redo?: Redo;
}

/** `changes` are those of one entry, the earliest first. */
export function leaveUnfinished(name: string, changes: readonly Change[]): void {
  const { text } = changes.at(-1)!;
  attempt(() => {
    if (!changes.every(({ redo }) => redo)) {
      return localStorage.setItem(RESCUE_PREFIX + name, text ?? "");
    }
    const bases = changes.map(({ base }) => base ?? null);
    localStorage.setItem(UPDATE_PREFIX + name, JSON.stringify({ text, bases }));
  });
}

export function unfinishedWrites(): Unfinished[] {
  const items = attempt(() => Object.entries<string>(localStorage)) ?? [];
  return items.filter(([key]) => key.startsWith(RESCUE_PREFIX)).map(([key, item]) =>
    key.startsWith(UPDATE_PREFIX)
      ? { name: key.slice(UPDATE_PREFIX.length), redo: redoOf(item) }
      : { name: key.slice(RESCUE_PREFIX.length), text: item || undefined }
  );
}

export function forgetUnfinished(name: string): void {
  for (const prefix of [RESCUE_PREFIX, UPDATE_PREFIX]) {
    attempt(() => localStorage.removeItem(prefix + name));
  }
}

function redoOf(item: string): Redo {
  const update = attempt(() => v.parse(UPDATE, JSON.parse(item)));
  return (stored) => update?.bases.includes(stored ?? null) ? update.text : stored;
}
