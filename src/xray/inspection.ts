import { describe, fieldsOf, ownFieldsOf, type Value } from "./value.ts";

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
  /** A static goes by its class and its name, as in `Counter.total`. */
  readonly fields: readonly { readonly name: string; readonly value: Value }[];
}

/** Follows the fields from an actor and reads the object at the end, if it is still there. */
export function inspect(actor: object, path: readonly string[]): Inspection | undefined {
  let subject: unknown = actor;
  for (const step of path) subject = withStatics(subject).find(([name]) => name === step)?.[1];
  if (typeof subject !== "object" || subject === null) return undefined;
  const fields = withStatics(subject).map(([name, value]) => ({ name, value: describe(value) }));
  return { subject: describe(subject), fields };
}

/** An object's fields, or its items if it is a list, a set or a map. None of its code is run. */
export function entriesOf(subject: object, most = MAX_FIELDS): [string, unknown][] {
  const items: [string, unknown][] = [];
  const pairs: Iterable<[unknown, unknown]> = subject instanceof Map
    ? Map.prototype.entries.call(subject)
    : subject instanceof Set
    ? Set.prototype.entries.call(subject)
    : Array.isArray(subject) || ArrayBuffer.isView(subject)
    ? Array.prototype.entries.call(subject)
    : fieldsOf(subject);
  const isCollection = !Array.isArray(pairs);
  for (const [key, item] of pairs) {
    if (items.length === most) break;
    const name = !isCollection
      ? String(key)
      : subject instanceof Map
      ? describe(key).text
      : String(items.length);
    // Two keys of a map may read alike.
    items.push([
      items.some(([other]) => other === name) ? `${name} (${items.length + 1})` : name,
      item,
    ]);
  }
  return items;
}

function withStatics(subject: unknown): [string, unknown][] {
  if (typeof subject !== "object" || subject === null) return [];
  const entries = entriesOf(subject);
  for (
    let kind = Object.getPrototypeOf(subject)?.constructor;
    kind?.name;
    kind = Object.getPrototypeOf(kind)
  ) {
    for (const [name, value] of ownFieldsOf(kind)) entries.push([`${kind.name}.${name}`, value]);
  }
  return entries;
}
