/** A value as the X-ray shows it. */
export interface Value {
  readonly text: string;
  /** Set for an object, which can be opened in turn. */
  readonly className?: string;
  /** Set for an actor that has joined a world. */
  readonly actor?: number;
}

const MAX_TEXT_LENGTH = 60;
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
  return Object.entries(Object.getOwnPropertyDescriptors(object))
    .flatMap(([name, field]) => field.enumerable && "value" in field ? [[name, field.value]] : []);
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
