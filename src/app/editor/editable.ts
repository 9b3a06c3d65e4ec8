import type { Code } from "../../compiler/code.ts";

/** What the editor works on: a project, or a draft in the workshop. */
export interface Editable {
  /** All the code, as the compiler takes it. It is the same value until the code changes. */
  readonly source: Code;
  readonly isReadOnly?: boolean;
  /** Undefined if there is no file of text at that path. */
  textAt(path: string): string | undefined;
  writeAt(path: string, text: string): void;
}
