import type ts from "typescript";
import type { Diagnostic } from "./diagnostic.ts";
import { errorAt } from "./syntax.ts";

/** A comment, a string or a brace. Matching the first two keeps their braces from being counted. */
const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`|[{}]/g;
const MAX_QUOTED = 40;

interface Brace {
  readonly at: number;
  readonly indent: number;
  /** Its line, up to the brace. */
  readonly before: string;
}

/**
 * Finds a brace that is missing or one too many. The compiler notices only much later, so this goes
 * by the indents, as a teacher would.
 */
export function braceTypoIn(file: ts.SourceFile): Diagnostic | undefined {
  const open: Brace[] = [];
  let firstOutdented: Brace | undefined;
  let firstIndented: Brace | undefined;
  for (const { 0: token, index: at } of file.text.matchAll(TOKEN)) {
    if (token !== "{" && token !== "}") continue;
    const line = file.text.slice(file.text.lastIndexOf("\n", at) + 1, at);
    const brace = { at, indent: line.length - line.trimStart().length, before: line.trim() };
    if (token === "{") {
      open.push(brace);
      continue;
    }
    const opener = open.pop();
    if (opener === undefined) {
      const advice = "This `}` is one too many: it has no `{` to close. Take it out.";
      return errorAt(file, (firstIndented ?? brace).at, 1, advice);
    }
    if (brace.before !== "") continue;
    if (brace.indent < opener.indent) firstOutdented ??= opener;
    if (brace.indent > opener.indent) firstIndented ??= brace;
  }
  if (open.length === 0) return undefined;
  const { at, before } = firstOutdented ?? open.at(-1)!;
  const what = before === "" ? "on this line" : `after \`${before.slice(0, MAX_QUOTED)}\``;
  return errorAt(
    file,
    at,
    1,
    `The \`{\` ${what} is never closed. Add a \`}\` where its block should end.`,
  );
}
