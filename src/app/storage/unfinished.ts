// A page that is left drops its writes to IndexedDB, so they wait in `localStorage`, where writing
// takes no time, for another page to finish.
import * as v from "valibot";
import { attempt, type Redo } from "./area.ts";
import type { Change } from "./change.ts";
import { digestOf } from "./digest.ts";

/** Before the name of an entry. The item is the entry's text, and "" is a deletion. */
export const RESCUE_PREFIX = "heirloom-unfinished:";
/** The same, for a write with a precaution. The item also says which texts its page knew. */
const GUARDED_PREFIX = `${RESCUE_PREFIX}guarded:`;

const GUARDED = v.object({
  text: v.optional(v.string()),
  known: v.array(v.string()),
  mayOverwrite: v.boolean(),
});

export interface Unfinished {
  readonly name: string;
  readonly text?: string;
  /** Given instead of `text`, if the outcome depends on what is stored. */
  readonly redo?: Redo;
  /** Given with `text`, if the write keeps a stored text of which its page had not heard. */
  readonly isUnheard?: (stored: string) => boolean;
}

/** `changes` are those of one entry, the earliest first. */
export function leaveUnfinished(name: string, changes: readonly Change[]): void {
  const { text, keep } = changes.at(-1)!;
  const mayOverwrite = !changes.every(({ redo }) => redo);
  attempt(() => {
    if (mayOverwrite && !keep) return localStorage.setItem(RESCUE_PREFIX + name, text ?? "");
    const known = changes.map(({ base }) => digestOf([base ?? ""]));
    localStorage.setItem(GUARDED_PREFIX + name, JSON.stringify({ text, known, mayOverwrite }));
  });
}

export function unfinishedWrites(): Unfinished[] {
  const items = attempt(() => Object.entries<string>(localStorage)) ?? [];
  return items.filter(([key]) => key.startsWith(RESCUE_PREFIX)).map(([key, item]) =>
    key.startsWith(GUARDED_PREFIX)
      ? guardedWrite(key.slice(GUARDED_PREFIX.length), item)
      : { name: key.slice(RESCUE_PREFIX.length), text: item || undefined }
  );
}

export function forgetUnfinished(name: string): void {
  for (const prefix of [RESCUE_PREFIX, GUARDED_PREFIX]) {
    attempt(() => localStorage.removeItem(prefix + name));
  }
}

function guardedWrite(name: string, item: string): Unfinished {
  const write = attempt(() => v.parse(GUARDED, JSON.parse(item)));
  const isUnheard = (stored = ""): boolean => !write?.known.includes(digestOf([stored]));
  if (write?.mayOverwrite) return { name, text: write.text, isUnheard };
  return { name, redo: (stored) => isUnheard(stored) ? stored : write?.text };
}
