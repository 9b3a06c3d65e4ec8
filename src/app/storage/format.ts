import * as v from "valibot";

/** How one entry of the store is read, shown and combined with another version of itself. */
export interface EntryFormat<T> {
  readonly name: string;
  /** What My work calls it. */
  readonly title: string;
  /** Raise it when the shape changes, and have `read` bring the older shapes up to date. */
  readonly version: number;
  readonly initial: T;
  /** A preference, which nobody would miss. Anything else is work. */
  readonly isSetting?: boolean;
  /** A piece of something larger, which My work lists in its stead. */
  readonly isPart?: boolean;
  /** The value is a record. An import compares each key by itself, so `merge` may get only one. */
  readonly isCollection?: boolean;
  /** `merge` never drops either version, so an import need not ask which to use. */
  readonly keepsBoth?: boolean;
  /** What counts as a change to the work, where that is less than the whole value. */
  gist?(value: T): unknown;
  /** Checks what was stored, at this version or an earlier one. Throws if it is damaged. */
  read(value: unknown, version: number): T;
  /** Lets a person tell one version from another. */
  preview(value: T): string;
  /** Both versions in one. Where they cannot both stand, `incoming` does. Left out, it always does. */
  merge?(present: T, incoming: T): T;
}

export type Reading<T> = { readonly value: T } | { readonly error: "damaged" | "newer" };

const ENVELOPE = v.object({ version: v.pipe(v.number(), v.integer()), value: v.unknown() });

export function readEntry<T>(format: EntryFormat<T>, text: string): Reading<T> {
  try {
    const { version, value } = v.parse(ENVELOPE, JSON.parse(text));
    if (version > format.version) return { error: "newer" };
    // A deletion that the browser would not store is held in the tab as the initial value.
    return { value: value === format.initial ? format.initial : format.read(value, version) };
  } catch {
    return { error: "damaged" };
  }
}

export function writeEntry<T>({ version }: EntryFormat<T>, value: T): string {
  return JSON.stringify({ version, value });
}

/** What matters in a value, with the keys of its objects in one order. */
export function gistOf({ gist }: EntryFormat<unknown>, value: unknown): string {
  return JSON.stringify(
    gist ? gist(value) : value,
    (_key, it) =>
      typeof it === "object" && it !== null && !Array.isArray(it)
        ? Object.fromEntries(Object.entries(it).sort(([a], [b]) => a < b ? -1 : 1))
        : it,
  );
}

/** Two records in one. `merge` decides for the keys that both have. */
export function mergeRecords<T>(
  present: Readonly<Record<string, T>>,
  incoming: Readonly<Record<string, T>>,
  merge: (present: T, incoming: T) => T,
): Record<string, T> {
  const merged = Object.entries(incoming)
    .map(([key, item]) => [key, Object.hasOwn(present, key) ? merge(present[key], item) : item]);
  return { ...present, ...Object.fromEntries(merged) };
}
