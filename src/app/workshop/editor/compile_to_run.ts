import type { Compilation, Remark } from "../../../compiler/advice/remark.ts";
import { asCode, type Code } from "../../../compiler/code.ts";
import { adviser } from "../../code/page_adviser.ts";
import type { Buffers } from "./buffers.ts";
import type { Editable } from "./editable.ts";
import { remarksOnFailure } from "./use_review.ts";

const isError = ({ severity }: Remark): boolean => severity === "error";

/** What Run does first: writes the imports that are missing, compiles, and points at any error. */
export async function compileToRun<Source extends Code | string>(
  draft: Editable<Source>,
  buffers: Buffers,
): Promise<[Source, Compilation]> {
  const compile = (source: Source): Promise<Compilation> =>
    adviser.ask("compile", source)
      .catch((error) => ({ remarks: remarksOnFailure(error, buffers.path) }));
  let { source } = draft;
  let compilation = await compile(source);
  if (!draft.isReadOnly && compilation.remarks.some((it) => isError(it) && it.fix)) {
    const edits = await adviser.ask("missingImports", asCode(source)).catch(() => []);
    if (edits.length > 0 && source === draft.source) {
      buffers.apply(edits);
      compilation = await compile(source = draft.source);
    }
  }
  if (source === draft.source) {
    buffers.showRemarks(compilation.remarks);
    const [first] = compilation.compiled ? [] : compilation.remarks;
    if (first) buffers.pointAt(first.file, first.start);
  }
  return [source, compilation];
}
