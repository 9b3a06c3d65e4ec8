/** What a learner's code may use besides the language: the parts of Deno that the sandbox has too. */
export const AMBIENT_DECLARATIONS = `
declare const console: Record<"log" | "info" | "warn" | "error", (...values: unknown[]) => void>;
interface ImportMeta { readonly main: boolean }
declare namespace Deno {
  interface TestOptions { ignore?: boolean; only?: boolean }
  type TestBody = () => void | Promise<void>;
  interface AddTest {
    /** Adds a test. It passes unless it throws, as a failed assertion does. */
    (name: string, fn: TestBody): void;
    (name: string, options: TestOptions, fn: TestBody): void;
    (test: TestOptions & { name: string; fn: TestBody }): void;
    (test: TestOptions & { name: string }, fn: TestBody): void;
    (fn: TestBody): void;
  }
  const test: AddTest & { ignore: AddTest; only: AddTest };
}`;
