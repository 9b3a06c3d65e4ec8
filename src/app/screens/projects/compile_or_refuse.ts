import { type Compiled, wordsOf } from "../../../compiler/advice/diagnostic.ts";
import { type Code, isTestFile } from "../../../compiler/code.ts";
import { InputError } from "../../../core/input_error.ts";
import { adviser } from "../../code/page_adviser.ts";

/** Throws an `InputError` with the first mistake, if the code does not compile. */
export async function compileOrRefuse(code: Code): Promise<Compiled> {
  const { compiled, diagnostics } = await adviser.ask("compile", code);
  if (compiled) return compiled;
  const first = diagnostics.find(({ severity, file }) => severity === "error" && !isTestFile(file));
  throw new InputError(`The code has a mistake. ${wordsOf(first ?? diagnostics[0])}`);
}
