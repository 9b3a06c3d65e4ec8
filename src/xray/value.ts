import { secretsOf } from "./secrets.ts";

/** A value as the X-ray shows it. */
export interface Value {
  readonly text: string;
  /** Set for an object, which can be opened in turn. */
  readonly className?: string;
  /** Set for an actor that has joined a world. */
  readonly actor?: number;
}

const MAX_TEXT_LENGTH = 60;
const MAX_LITERAL = { items: 20, depth: 3 };
const DECIMALS = 3;
/** A number that is no longer than this is shown exactly. */
const SHORT_NUMBER = 8;

/** Describes a value without running any of its code. */
export function describe(value: unknown): Value {
  if (typeof value === "number") return { text: numberText(value) };
  if (typeof value === "string") return { text: JSON.stringify(value.slice(0, MAX_TEXT_LENGTH)) };
  if (typeof value === "function") return { text: isClass(value) ? value.name : "a function" };
  if (typeof value !== "object" || value === null) return { text: String(value) };
  return describeObject(value);
}

/** A value in words, as `describe` has it, except that a string goes without quotes. */
export function textOf(value: unknown): string {
  return typeof value === "string" ? value : describe(value).text;
}

/** An object's fields, without running any getter among them. */
export function ownFieldsOf(object: object): [string, unknown][] {
  const fields = Object.entries(Object.getOwnPropertyDescriptors(object))
    .filter(([, field]) => field.enumerable && "value" in field)
    .map(([name, { value }]): [string, unknown] => [name, value]);
  return [...secretsOf(object), ...fields];
}

/**
 * An object's fields as a learner knows them. The engine keeps `x`, `size` and their like in a
 * record of its own, behind accessors of the same names, and here they come back to the object.
 */
export function fieldsOf(object: object): [string, unknown][] {
  return ownFieldsOf(object).flatMap(([name, value]): [string, unknown][] => {
    const shown = namesKeptIn(name, Object(value));
    const kept = shown.length === 0 ? [] : ownFieldsOf(Object(value));
    return [...kept.filter(([inner]) => shown.includes(inner)), [name, value]];
  });
}

/** The properties that are marked `@field`, by the field whose record keeps them. */
function namesKeptIn(field: string, record: object): string[] {
  if (field === "engineRecord") return ["id", "x", "y", "ticks"];
  if (field !== "engineBody") return [];
  const sides = ownValue(record, "isBox") ? ["width", "height"] : [];
  return ["size", "rotation", ...sides, ...ownValue(record, "isFixed") ? ["isFixed"] : []];
}

/** Code that makes an equal value, if it is plain data and short enough to read. */
export function literalOf(value: unknown, depth = 0): string | undefined {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function" || typeof value === "symbol") return undefined;
  if (typeof value !== "object" || value === null) return String(value);
  const isList = Object.getPrototypeOf(value) === Array.prototype;
  const isPlain = isList || Object.getPrototypeOf(value) === Object.prototype;
  const size = isList
    ? (value as unknown[]).length
    : isPlain
    ? Object.keys(value).length
    : Infinity;
  if (size > MAX_LITERAL.items || depth === MAX_LITERAL.depth) return undefined;
  const parts = ownFieldsOf(value).map(([name, item]) => {
    const literal = literalOf(item, depth + 1);
    return literal && (isList ? literal : `${JSON.stringify(name)}: ${literal}`);
  });
  if (parts.length !== size || parts.includes(undefined)) return undefined;
  return isList ? `[${parts.join(", ")}]` : `{ ${parts.join(", ")} }`;
}

export function isClass(value: unknown): boolean {
  return typeof value === "function" &&
    Object.getOwnPropertyDescriptor(value, "prototype")?.writable === false;
}

function numberText(value: number): string {
  if (String(value).length <= SHORT_NUMBER) return String(value);
  return String(
    Number(Math.abs(value) < 1 ? value.toPrecision(DECIMALS) : value.toFixed(DECIMALS)),
  );
}

function describeObject(object: object): Value {
  const className = classNameOf(object);
  if (Array.isArray(object)) return { text: `list of ${object.length}`, className };
  if (object instanceof Map || object instanceof Set) {
    return { text: `${className} of ${object.size}`, className };
  }
  const id = ownValue(Object(ownValue(object, "engineRecord")), "id");
  if (typeof id === "number" && Object.hasOwn(object, "world")) {
    if (id === 0) return { text: `a new ${className}`, className };
    return { text: `${className} #${id}`, className, actor: id };
  }
  if (className === "Direction") return { text: String(ownValue(object, "name")), className };
  return { text: className === "Object" ? "{…}" : withArticle(className), className };
}

function classNameOf(object: object): string {
  return Object.getPrototypeOf(object)?.constructor?.name ?? "Object";
}

export function withArticle(name: string): string {
  return `${/^[AEIOU]/.test(name) && !name.startsWith("Uni") ? "an" : "a"} ${name}`;
}

function ownValue(object: object, field: string): unknown {
  return Object.getOwnPropertyDescriptor(object, field)?.value;
}
