import { describe, fieldsOf } from "./value.ts";

const MAX_ITEMS = 50;
const MAX_DEPTH = 3;

/** A value with its contents, as a log or a failed test shows it. An object's own `toString` is used. */
export function spellOut(value: unknown, depth = 0): string {
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return JSON.stringify(value);
  const { text, className, actor } = describe(value);
  if (className === undefined) return text;
  const object = value as object;
  const inner = (item: unknown): string => spellOut(item, depth + 1);
  const hasOwnWords = typeof object.toString === "function" &&
    object.toString !== Object.prototype.toString;
  if (hasOwnWords && !Array.isArray(object)) return String(object);
  if (actor !== undefined || depth === MAX_DEPTH) return text;
  if (Array.isArray(object)) return `[${listOf(object, inner)}]`;
  const contents = object instanceof Map
    ? listOf(object, ([key, item]) => `${inner(key)} => ${inner(item)}`)
    : object instanceof Set
    ? listOf(object, inner)
    : listOf(fieldsOf(object), ([name, item]) => `${name}: ${inner(item)}`);
  return `${className === "Object" ? "" : `${className} `}{${contents && ` ${contents} `}}`;
}

function listOf<Item>(items: Iterable<Item>, spell: (item: Item) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === MAX_ITEMS) return `${shown.join(", ")}, …`;
    shown.push(spell(item));
  }
  return shown.join(", ");
}
