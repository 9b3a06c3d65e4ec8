import type ts from "typescript";
import type { Diagnostic } from "./diagnostic.ts";
import { errorAt } from "./syntax.ts";

/** A comment, a string or a brace. Matching the first two keeps their braces from being counted. */
const TOKEN =
  /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`|[{}]/g;
const MAX_QUOTED = 40;
/** A line that a block could follow: of a class, a method, a loop or a branch. */
const HEADING = /\b(class|interface|enum) +\w|(\)(\s*:[^=]+)?|=>|\b(else|try|finally|do))$/;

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
      const spare = firstIndented ?? brace;
      const advice = "This `}` is one too many: it has no `{` to close. Take it out.";
      return unopenedBlockAbove(spare, file) ?? errorAt(file, spare.at, 1, advice);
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

/** Finds the line that a spare `}` stands under. If that could begin a block, it lacks its `{`. */
function unopenedBlockAbove({ at, indent }: Brace, file: ts.SourceFile): Diagnostic | undefined {
  const lineStart = file.text.lastIndexOf("\n", at);
  const lines = [
    ...file.text.slice(0, Math.max(0, lineStart)).matchAll(/^([ \t]*)(\S.*?)[ \t]*(\/\/.*)?$/gm),
  ];
  const line = lines.findLast(([, spaces, code]) =>
    spaces.length <= indent && !/^(\/\/|\/?\*)/.test(code)
  );
  if (line === undefined) return undefined;
  const [, spaces, code] = line;
  if (spaces.length < indent || /[{};]$/.test(code) || !HEADING.test(code)) return undefined;
  const end = line.index + spaces.length + code.length;
  const advice = `A \`{\` is missing after \`${
    code.slice(0, MAX_QUOTED)
  }\`. Add one at the end of this line.`;
  const diagnostic = errorAt(file, end - 1, 1, advice);
  const edits = [{ file: diagnostic.file, start: end, end, text: " {" }];
  return { ...diagnostic, fix: { title: "Add the `{`", edits } };
}
