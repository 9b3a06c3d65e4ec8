import type ts from "typescript";
import type { Complaint } from "../compiler.ts";
import { braceTypoIn } from "./braces.ts";
import { translateJava } from "./java_syntax.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { errorAt } from "./syntax.ts";

/** What a word processor puts in place of the characters that were typed. */
const TYPESET: Readonly<Record<string, string>> = {
  "“": '"',
  "”": '"',
  "„": '"',
  "‘": "'",
  "’": "'",
  "–": "-",
  "—": "-",
  "−": "-",
  "…": "...",
  "×": "*",
};
const TYPESET_CHARACTER = new RegExp(`[${Object.keys(TYPESET).join("")}]`, "g");
/** The compiler's numbers for text that cannot be a member of a class. */
const NOT_A_MEMBER = [1068, 1248, 1434, 1440];

const UNCLOSED_STRING = 1002;

const LINE_TYPOS: readonly (readonly [RegExp, (parts: string[]) => string])[] = [
  [
    /\bclass +\w+(?:<.*>)? +(?!extends\b|implements\b)(\w+) +[A-Z]/,
    ([word]) =>
      `The word is \`${/^imp/i.test(word) ? "implements" : "extends"}\`, not \`${word}\`.`,
  ],
  [
    /\bclass +(\w+) *[:(] *([A-Z]\w*)/,
    ([child, parent]) => `Write \`class ${child} extends ${parent}\`.`,
  ],
  [
    /^(?:export +|public +)?(final|sealed|static|private) +(?:abstract +)?class\b/,
    ([word]) => `TypeScript has no \`${word}\` classes. Leave the word \`${word}\` out.`,
  ],
  [
    /^(?:export +)?(Class|CLASS) +\w/,
    ([word]) => `Write \`class\` in small letters, not \`${word}\`.`,
  ],
  [
    /^(if|elif|while) +(?!\()(.+):$/,
    ([word, condition]) =>
      `TypeScript puts a condition in brackets and a block in braces, with no colon. Write \`${
        word === "elif" ? "else if" : word
      } (${condition}) {\`, and close the block with \`}\`.`,
  ],
  [
    /^for +(\w+) +in +range\((\w+)\):$/,
    ([name, end]) =>
      `Write \`for (let ${name} = 0; ${name} < ${end}; ${name}++) {\`, and close the block with \`}\`.`,
  ],
  [
    /^for +(\w+) +in +(.+):$/,
    ([name, items]) =>
      `Write \`for (const ${name} of ${items}) {\`, and close the block with \`}\`.`,
  ],
  [/^print\(/, () => "To print, write `console.log(…)`."],
];

const MEMBER_TYPOS: typeof LINE_TYPOS = [
  [
    /\b(function|def|fun) +(\w+)/,
    ([word, name]) =>
      `Inside a class, a method has no \`${word}\` before it. Write \`${name}() { … }\`.`,
  ],
  [
    /^(?:(?:private|protected|public|static) +)*(let|const|var) +(\w+)/,
    ([word, name]) =>
      `Inside a class, a field has no \`${word}\` before it. Write \`${
        word === "const" ? "readonly " : ""
      }${name} = …\`.`,
  ],
];

/**
 * The slips behind a file's complaints. One slip upsets the parser for many lines after it, so where
 * there is one it is all that gets mentioned.
 */
export function typosIn(
  file: ts.SourceFile,
  complaints: readonly Complaint[],
  isBroken: boolean,
): Diagnostic[] {
  const lines = file.text.split("\n");
  const typeset = complaints.find(({ start }) => Object.hasOwn(TYPESET, file.text[start]));
  if (typeset) return [typesetTypoAt(file, typeset.start)];
  const unclosed = complaints.find(({ code }) => code === UNCLOSED_STRING);
  if (unclosed) return [unclosedStringAt(file, unclosed)];
  const byLine = [...Map.groupBy(complaints, ({ line }) => line)].flatMap(([line, onLine]) => {
    const text = (lines[line - 1] ?? "").trim();
    const isInClass = onLine.some(({ code }) => NOT_A_MEMBER.includes(code));
    const advice = adviceFrom([...LINE_TYPOS, ...isInClass ? MEMBER_TYPOS : []], text) ??
      translateJava(text);
    const { code: _, ...complaint } = onLine[0];
    return advice ? [{ ...complaint, severity: "error" as const, advice }] : [];
  });
  const brace = isBroken ? braceTypoIn(file) : undefined;
  if (brace === undefined) return byLine;
  return [
    ...byLine.filter(({ line }) => line < brace.line || line === brace.line && !brace.fix),
    brace,
  ];
}

function unclosedStringAt(file: ts.SourceFile, { start }: Complaint): Diagnostic {
  const advice =
    "A string on this line is never closed. Add its closing quote where the text ends.";
  return errorAt(file, start - 1, 1, advice);
}

function adviceFrom(typos: typeof LINE_TYPOS, line: string): string | undefined {
  for (const [pattern, advise] of typos) {
    const match = pattern.exec(line);
    if (match) return advise(match.slice(1));
  }
}

function typesetTypoAt(file: ts.SourceFile, start: number): Diagnostic {
  const found = file.text[start];
  const diagnostic = errorAt(
    file,
    start,
    1,
    `A word processor has put \`${found}\` where code needs a plain \`${
      TYPESET[found]
    }\`. Type its quotes and dashes again.`,
  );
  const edits = [...file.text.matchAll(TYPESET_CHARACTER)]
    .map(({ 0: it, index }) => ({
      file: diagnostic.file,
      start: index,
      end: index + 1,
      text: TYPESET[it],
    }));
  return { ...diagnostic, fix: { title: "Make them plain", edits } };
}
