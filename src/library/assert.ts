// Deno's "@std/assert", with no dependency. A project's tests get this in the
// page and on disk alike, so that they give one result in both, with no network.

/** A failed assertion. One that compares has both sides, for the page to show. */
export class AssertionError extends Error {
  override name = "AssertionError";

  constructor(message: string, readonly sides?: { actual: unknown; expected: unknown }) {
    super(message);
  }
}

type Class<Instance> = abstract new (...args: never[]) => Instance;

const MAX_DEPTH = 3;
const USUAL_TOLERANCE = 1e-7;

/** Fails unless the condition holds. */
export function assert(condition: unknown, message = ""): asserts condition {
  if (!condition) throw new AssertionError(message || "Expected this to be true.");
}

/** Fails if the condition holds. */
export function assertFalse(
  condition: unknown,
  message = "",
): asserts condition is false | 0 | 0n | "" | null | undefined {
  assert(!condition, message || "Expected this to be false.");
}

/** Fails unless the two have the same contents. */
export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  compare(equal(actual, expected), actual, "", expected, message);
}

export function assertNotEquals<T>(actual: T, expected: T, message?: string): void {
  compare(!equal(actual, expected), actual, "anything but ", expected, message);
}

/** Fails unless the two are one and the same object, or the same plain value. */
export function assertStrictEquals<T>(
  actual: unknown,
  expected: T,
  message?: string,
): asserts actual is T {
  compare(Object.is(actual, expected), actual, "the very same ", expected, message);
}

export function assertNotStrictEquals<T>(actual: T, expected: T, message?: string): void {
  compare(!Object.is(actual, expected), actual, "something other than ", expected, message);
}

export function assertAlmostEquals(
  actual: number,
  expected: number,
  tolerance?: number,
  message?: string,
): void {
  const slack = tolerance ?? Math.abs(expected * USUAL_TOLERANCE);
  const isNear = Object.is(actual, expected) || Math.abs(actual - expected) <= slack;
  compare(isNear, actual, "about ", expected, message);
}

export function assertGreater<T>(actual: T, expected: T, message?: string): void {
  compare(actual > expected, actual, "more than ", expected, message);
}

export function assertGreaterOrEqual<T>(actual: T, expected: T, message?: string): void {
  compare(actual >= expected, actual, "at least ", expected, message);
}

export function assertLess<T>(actual: T, expected: T, message?: string): void {
  compare(actual < expected, actual, "less than ", expected, message);
}

export function assertLessOrEqual<T>(actual: T, expected: T, message?: string): void {
  compare(actual <= expected, actual, "at most ", expected, message);
}

export function assertStringIncludes(actual: string, expected: string, message?: string): void {
  compare(actual.includes(expected), actual, "text that includes ", expected, message);
}

export function assertArrayIncludes<T>(
  actual: ArrayLike<T>,
  expected: ArrayLike<T>,
  message?: string,
): void {
  const hasAll = Array.from(expected).every((wanted) =>
    Array.from(actual).some((item) => equal(item, wanted))
  );
  compare(hasAll, actual, "a list that includes ", expected, message);
}

export function assertMatch(actual: string, expected: RegExp, message?: string): void {
  compare(expected.test(actual), actual, "text that matches ", expected, message);
}

export function assertNotMatch(actual: string, expected: RegExp, message?: string): void {
  compare(!expected.test(actual), actual, "text that does not match ", expected, message);
}

/** Fails unless the object has all that the expected one has. It may have more. */
export function assertObjectMatch(
  actual: object,
  expected: Record<PropertyKey, unknown>,
  message?: string,
): void {
  compare(matches(actual, expected), actual, "an object that has ", expected, message);
}

/** Fails if the value is `undefined` or `null`. */
export function assertExists<T>(actual: T, message = ""): asserts actual is NonNullable<T> {
  if (actual === undefined || actual === null) fail(message || `Expected a value, got ${actual}.`);
}

export function assertInstanceOf<T>(
  actual: unknown,
  expected: Class<T>,
  message = "",
): asserts actual is T {
  if (actual instanceof expected) return;
  fail(message || `Expected a ${expected.name}, got ${show(actual, MAX_DEPTH)}.`);
}

export function assertNotInstanceOf<Actual, T>(
  actual: Actual,
  unexpected: Class<T>,
  message = "",
): asserts actual is Exclude<Actual, T> {
  if (actual instanceof unexpected) fail(message || `Expected anything but a ${unexpected.name}.`);
}

/** Fails unless the value is an error, of that class and with those words in its message. */
export function assertIsError<E extends Error = Error>(
  error: unknown,
  kind?: Class<E>,
  includes: string | RegExp = "",
  message = "",
): asserts error is E {
  assertInstanceOf(error, Error, message);
  if (kind !== undefined) assertInstanceOf(error, kind, message);
  if (typeof includes === "string") assertStringIncludes(error.message, includes, message);
  else assertMatch(error.message, includes, message);
}

/** Fails unless the action throws. Gives what it threw. */
export function assertThrows(action: () => unknown, message?: string): unknown;
export function assertThrows<E extends Error>(
  action: () => unknown,
  kind: Class<E>,
  includes?: string,
  message?: string,
): E;
export function assertThrows(
  action: () => unknown,
  kind?: string | Class<Error>,
  includes = "",
  message = "",
): unknown {
  try {
    action();
  } catch (error) {
    if (typeof kind === "function") assertIsError(error, kind, includes, message);
    return error;
  }
  fail((typeof kind === "string" ? kind : message) || "Expected this to throw, but it did not.");
}

/** Fails unless the action's promise is rejected. Gives the reason. Write `await` before it. */
export function assertRejects(
  action: () => PromiseLike<unknown>,
  message?: string,
): Promise<unknown>;
export function assertRejects<E extends Error>(
  action: () => PromiseLike<unknown>,
  kind: Class<E>,
  includes?: string,
  message?: string,
): Promise<E>;
export function assertRejects(
  action: () => PromiseLike<unknown>,
  kind?: string | Class<Error>,
  includes = "",
  message = "",
): PromiseLike<unknown> {
  const words = typeof kind === "string" ? kind : message;
  const promise = action();
  if (typeof promise?.then !== "function") fail(words || "Expected this to give a promise.");
  return promise.then(
    () => fail(words || "Expected this promise to be rejected, but it was not."),
    (error) => {
      if (typeof kind === "function") assertIsError(error, kind, includes, message);
      return error;
    },
  );
}

/** Marks code that is still to be written. */
export function unimplemented(message = "This is not written yet."): never {
  fail(message);
}

/** Marks code that should never run. */
export function unreachable(message = "This should never be reached."): never {
  fail(message);
}

export function fail(message = "The test failed on purpose."): never {
  throw new AssertionError(message);
}

/** Whether two values are of one class and have the same contents. */
export function equal(a: unknown, b: unknown): boolean {
  return areEqual(a, b, new Map());
}

/** `seen` has the pairs that are being compared further up, so that a ring of objects ends. */
function areEqual(a: unknown, b: unknown, seen: Map<unknown, unknown>): boolean {
  if (a === b || Object.is(a, b) || (seen.has(a) && seen.get(a) === b)) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (a instanceof Date) return Object.is(Number(a), Number(b));
  const hasWords = a instanceof RegExp || a instanceof Error;
  if (hasWords && String(a) !== String(b)) return false;
  seen.set(a, b);
  const [ours, theirs] = [partsOf(a), partsOf(b)];
  const isOrdered = !(a instanceof Map || a instanceof Set);
  const isEqual = ours.length === theirs.length &&
    ours.every(([key, item], at) =>
      (isOrdered ? [theirs[at]] : theirs).some((other) =>
        areEqual(key, other[0], seen) && areEqual(item, other[1], seen)
      )
    );
  if (!isEqual) seen.delete(a);
  return isEqual;
}

function matches(actual: unknown, expected: unknown): boolean {
  if (equal(actual, expected)) return true;
  if (Object(actual) !== actual || Object(expected) !== expected) return false;
  if (expected instanceof Date || expected instanceof RegExp) return false;
  if (expected instanceof Set) {
    return actual instanceof Set && [...expected].every((it) => actual.has(it));
  }
  if (expected instanceof Map) {
    return actual instanceof Map &&
      [...expected].every(([key, item]) => actual.has(key) && matches(actual.get(key), item));
  }
  return Object.entries(expected as object).every(([key, item]) =>
    key in (actual as object) && matches(Reflect.get(actual as object, key), item)
  );
}

function partsOf(object: object): [unknown, unknown][] {
  if (object instanceof Map || object instanceof Set || Array.isArray(object)) {
    return [...object.entries()];
  }
  return Object.entries(object).sort(([a], [b]) => a < b ? -1 : 1);
}

function compare(
  holds: boolean,
  actual: unknown,
  relation: string,
  expected: unknown,
  message?: string,
): void {
  if (holds) return;
  const words = `Expected ${relation}${show(expected)}, got ${show(actual)}.`;
  throw new AssertionError(message ? `${message} ${words}` : words, { actual, expected });
}

function show(value: unknown, depth = 0): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "function") return `the function ${value.name}`.trim();
  if (typeof value !== "object" || value === null || value instanceof RegExp) return String(value);
  const name = value.constructor?.name ?? "Object";
  if (depth === MAX_DEPTH) return `a ${name}`;
  const isList = Array.isArray(value) || value instanceof Set;
  const parts = partsOf(value).map(([key, item]) =>
    `${isList ? "" : `${key}: `}${show(item, depth + 1)}`
  );
  return Array.isArray(value) ? `[${parts.join(", ")}]` : `${name} { ${parts.join(", ")} }`;
}
