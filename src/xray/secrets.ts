// Only code inside a class can read its `#fields`. So the compiler writes a reader into each such
// class, and the class hands it over here.

type Reader = (object: object) => [string, unknown][];

const readers = new WeakMap<object, Reader>();

export function shareSecrets(kind: object, read: Reader): void {
  readers.set(kind, read);
}

/** Whether an object has a `#member`. No copy of it can have one too. */
export function hasSecrets(object: object): boolean {
  return classesOf(object).some((kind) => readers.has(kind));
}

/** The `#fields` of an object, the superclass's first, or the static ones of a class. */
export function secretsOf(object: object): [string, unknown][] {
  const kinds = typeof object === "function" ? [object] : classesOf(object);
  return kinds.flatMap((kind) => readers.get(kind)?.(object) ?? []);
}

function classesOf(object: object): object[] {
  const kinds: object[] = [];
  let kind = Object.getPrototypeOf(object)?.constructor;
  for (; typeof kind === "function"; kind = Object.getPrototypeOf(kind)) kinds.unshift(kind);
  return kinds;
}
