import type { Precaution, Redo } from "./area.ts";

/** One write of an entry, on its way to the database. A text that is undefined is a deletion. */
export interface Change extends Precaution {
  readonly text: string | undefined;
  /** The text that this tab believed to be stored. */
  readonly base: string | undefined;
}

/** What a change makes of the text that is really stored. */
export function outcomeOf(
  { text, base, redo }: Change,
  stored: string | undefined,
): string | undefined {
  return redo === undefined || stored === base ? text : redo(stored);
}

/** One change that does both. */
export function combined(first: Change | undefined, second: Change): Change {
  if (first === undefined) return second;
  if (second.redo === undefined) return { ...second, base: first.base };
  const text = outcomeOf(second, first.text);
  const redo: Redo = (stored) => outcomeOf(second, outcomeOf(first, stored));
  return { text, base: first.base, redo: first.redo && redo, keep: first.keep };
}
