import type { Compilation, Diagnostic } from "../../compiler/advice/diagnostic.ts";
import type { Code } from "../../compiler/code.ts";
import { adviser } from "../code/page_adviser.ts";
import type { Buffers } from "./buffers.ts";
import type { Editable } from "./editable.ts";
import { diagnosticsOnFailure } from "./use_review.ts";

const isError = ({ severity }: Diagnostic): boolean => severity === "error";

/** What Run does first: writes the imports that are missing, compiles, and points at any error. */
export async function compileToRun(
  draft: Editable,
  buffers: Buffers,
): Promise<[Code, Compilation]> {
  const compile = (source: Code): Promise<Compilation> =>
    adviser.ask("compile", source)
      .catch((error) => ({ diagnostics: diagnosticsOnFailure(error, buffers.path) }));
  let { source } = draft;
  let compilation = await compile(source);
  if (!draft.isReadOnly && compilation.diagnostics.some((it) => isError(it) && it.fix)) {
    const edits = await adviser.ask("missingImports", source).catch(() => []);
    if (edits.length > 0 && source === draft.source) {
      buffers.apply(edits);
      compilation = await compile(source = draft.source);
    }
  }
  if (source === draft.source) {
    buffers.showDiagnostics(compilation.diagnostics);
    const [first] = compilation.compiled ? [] : compilation.diagnostics;
    if (first) buffers.pointAt(first.file, first.start);
  }
  return [source, compilation];
}
