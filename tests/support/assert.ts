// The part of Deno's `@std/assert` that the tests use, over `node:assert`. See docs/contributing.md.
import strict from "node:assert/strict";

type ErrorClass<E extends Error> = abstract new (...args: never[]) => E;

export function assert(condition: unknown, message = "Expected a truthy value"): asserts condition {
  strict.ok(condition, message);
}

export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  if (message === undefined) strict.deepEqual(actual, expected);
  else strict.deepEqual(actual, expected, message);
}

export function assertNotEquals<T>(actual: T, expected: T, message?: string): void {
  strict.notDeepEqual(actual, expected, message ?? "Expected the values to differ");
}

export function assertAlmostEquals(actual: number, expected: number, tolerance: number): void {
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected} ± ${tolerance}`);
}

export function assertStringIncludes(actual: string, expected: string, message = ""): void {
  assert(actual.includes(expected), `Expected "${actual}" to contain "${expected}" ${message}`);
}

export function assertMatch(actual: string, expected: RegExp): void {
  strict.match(actual, expected);
}

export function assertThrows<E extends Error = Error>(
  action: () => unknown,
  errorClass?: ErrorClass<E>,
  messageIncludes?: string,
): E {
  try {
    action();
  } catch (error) {
    return matching(error, errorClass, messageIncludes);
  }
  strict.fail("Expected the function to throw");
}

export async function assertRejects<E extends Error = Error>(
  action: () => PromiseLike<unknown>,
  errorClass?: ErrorClass<E>,
  messageIncludes?: string,
): Promise<E> {
  try {
    await action();
  } catch (error) {
    return matching(error, errorClass, messageIncludes);
  }
  strict.fail("Expected the function to reject");
}

function matching<E extends Error>(error: unknown, errorClass?: ErrorClass<E>, text?: string): E {
  if (errorClass) assert(error instanceof errorClass, `Expected ${errorClass.name}, got ${error}`);
  if (text !== undefined) assertStringIncludes((error as Error).message, text);
  return error as E;
}
