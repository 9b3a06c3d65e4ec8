import { describe, type Value } from "./value.ts";

/** A long list shows only its first entries. */
const MAX_FIELDS = 40;

/** Names an object: start at an actor and follow these fields. */
export interface ObjectPath {
  readonly actor: number;
  readonly fields: readonly string[];
}

/** One object's state at one moment. */
export interface Inspection {
  readonly subject: Value;
  readonly fields: readonly { readonly name: string; readonly value: Value }[];
}

/** Follows the fields from an actor and reads the object at the end, if it is still there. */
export function inspect(actor: object, path: readonly string[]): Inspection | undefined {
  let subject: unknown = actor;
  for (const step of path) subject = entriesOf(subject).find(([name]) => name === step)?.[1];
  if (typeof subject !== "object" || subject === null) return undefined;
  const fields = entriesOf(subject).map(([name, value]) => ({ name, value: describe(value) }));
  return { subject: describe(subject), fields };
}

function entriesOf(subject: unknown): [string, unknown][] {
  if (typeof subject !== "object" || subject === null) return [];
  if (!(Symbol.iterator in subject)) return Object.entries(subject).slice(0, MAX_FIELDS);
  const entries: [string, unknown][] = [];
  for (const item of subject as Iterable<unknown>) {
    if (entries.length === MAX_FIELDS) break;
    if (subject instanceof Map) {
      entries.push([describe((item as unknown[])[0]).text, (item as unknown[])[1]]);
    } else entries.push([String(entries.length), item]);
  }
  return entries;
}
