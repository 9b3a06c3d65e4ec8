/** What a learner's code may use besides the language: the parts of Deno that the sandbox has too. */
export const AMBIENT_DECLARATIONS = `
declare var console: Deno.Console;
/** Asks the user for a line of text. It gives null where nobody can type, as in a test. */
declare function prompt(message?: string, defaultValue?: string): string | null;
/** Asks the user a question, and says whether the answer is y. */
declare function confirm(message?: string): boolean;
/** Shows a message, and waits for Enter. */
declare function alert(message?: string): void;
declare function setTimeout<Args extends unknown[]>(
  action: (...args: Args) => void, milliseconds?: number, ...args: Args): number;
declare function setTimeout(action: (nothing: void) => void, milliseconds?: number): number;
declare function setInterval<Args extends unknown[]>(
  action: (...args: Args) => void, milliseconds?: number, ...args: Args): number;
declare function clearTimeout(id?: number): void;
declare function clearInterval(id?: number): void;
declare function queueMicrotask(action: () => void): void;
declare var performance: {
  /** A time in milliseconds. Subtract an earlier one from it to see how long something took. */
  now(): number;
};
/** Makes a deep copy. A copied object has the same fields, but no class and no methods. */
declare function structuredClone<Value>(value: Value): Value;
interface ImportMeta { readonly main: boolean }
declare namespace Deno {
  /** The words after the file's name on the command line. In the page there are none. */
  const args: string[];
  interface Console
    extends Record<"log" | "info" | "warn" | "error" | "debug", (...values: unknown[]) => void> {
    /** Prints a row for each item, and a column for each field. */
    table(data?: unknown, columns?: string[]): void;
  }
  /** Ends the program at once. Any code but 0 says that it failed. */
  function exit(code?: number): never;
  interface TestOptions { ignore?: boolean; only?: boolean }
  type TestBody = (t: TestContext) => void | Promise<void>;
  interface TestContext {
    readonly name: string;
    /** Runs a part of the test, and says whether it passed. Write await before it. */
    step(name: string, fn: TestBody): Promise<boolean>;
    step(step: { name: string; fn: TestBody; ignore?: boolean }): Promise<boolean>;
    step(fn: TestBody): Promise<boolean>;
  }
  interface AddTest {
    /** Adds a test. It passes unless it throws, as a failed assertion does. */
    (name: string, fn: TestBody): void;
    (name: string, options: TestOptions, fn: TestBody): void;
    (test: TestOptions & { name: string; fn: TestBody }): void;
    (test: TestOptions & { name: string }, fn: TestBody): void;
    (fn: TestBody): void;
  }
  type AddHook = (fn: () => void | Promise<void>) => void;
  const test: AddTest & { ignore: AddTest; only: AddTest } &
    Record<"beforeAll" | "beforeEach" | "afterEach" | "afterAll", AddHook>;
}`;
