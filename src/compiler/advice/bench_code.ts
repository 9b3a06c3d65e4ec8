import ts from "typescript";
import type { GuestProgram } from "../../xray/source_index.ts";
import {
  applyEdits,
  BENCH_FILE,
  type Code,
  FIRST_BENCH_LINE,
  GUEST_FOLDER,
  resolvePath,
} from "../code.ts";
import type { Compiler } from "../compiler.ts";
import { isAssignedTo } from "../instrument.ts";
import { guestPathOf, lineOf } from "../workspace.ts";
import { explain } from "./explanations.ts";
import { breachIn } from "./house_rules.ts";
import { editsToImport, importablesFor, namesDeclaredBy, specifiersIn } from "./imports.ts";
import { nodesOf } from "./syntax.ts";

/** The compiler's numbers for a name that is declared twice. It blames both lines. */
const DECLARED_TWICE = [2300, 2393, 2451];
const UNFINISHED = "This is not a whole statement or expression. Check its brackets and quotes.";

/** One line of the code pad, as the compiler reads it. */
export interface BenchLine {
  /** As a statement, with its semicolon. */
  readonly text: string;
  /** Set if the whole line is one expression. */
  readonly expression?: string;
  /** Whether that expression is an assignment, and so is not there for its value. */
  readonly assigns?: boolean;
  /** Why it does not compile. Such a line is left out of the run. */
  readonly error?: string;
}

export interface CompiledBench {
  readonly lines: readonly BenchLine[];
  readonly program: GuestProgram;
}

/** Compiles the lines of the code pad beside code that has no errors. They can use all its classes. */
export function compileBench(
  code: Code,
  typed: readonly string[],
  compiler: Compiler,
): CompiledBench {
  const lines = typed.map(readLine);
  while (true) {
    const whole = withBench(code, lines, compiler);
    const refusal = firstRefusalIn(whole, compiler);
    if (refusal === undefined) {
      const only = pathsReachedFrom(BENCH_FILE, compiler);
      return { lines, program: compiler.compileGuest(whole, { only }) };
    }
    const at = refusal.line - FIRST_BENCH_LINE;
    if (lines[at]?.error !== undefined || at < 0) throw new Error(refusal.error);
    lines[at] = { ...lines[at], error: refusal.error };
  }
}

function readLine(typed: string): BenchLine {
  const { diagnostics = [] } = ts.transpileModule(typed, { reportDiagnostics: true });
  const { statements } = parse(typed);
  if (diagnostics.length > 0 || statements.length === 0) return { text: typed, error: UNFINISHED };
  if (statements.some(ts.isImportDeclaration)) {
    return {
      text: typed,
      error: "The code pad needs no import. Every class can be used as it is.",
    };
  }
  const text = statements.map((it) => it.getText().replace(/;?$/, ";")).join(" ");
  const [first] = statements;
  if (statements.length > 1 || !ts.isExpressionStatement(first)) return { text };
  const assigns = first.expression.getChildren().some(isAssignedTo);
  return { text, expression: first.expression.getText(), assigns };
}

/** The code with the bench's file added, which imports what its lines use. */
function withBench(code: Code, lines: readonly BenchLine[], compiler: Compiler): Code {
  const body = lines.map(({ text, error }) => error ? "" : text).join("\n");
  const file = parse(body);
  const declared = new Set(file.statements.flatMap(namesDeclaredBy));
  const used = new Set(nodesOf(file).filter(isName).map(({ text }) => text));
  const importables = importablesFor(
    file,
    Object.entries(code.files).map(([path, text]) => parse(text, path)),
    compiler,
  );
  const wanted = [...used.difference(declared)].flatMap((name) => importables.get(name) ?? []);
  const edits = editsToImport(file, wanted);
  const imports = edits.find((edit) => edit.file === BENCH_FILE)?.text.replaceAll("\n", " ") ?? "";
  const exports = new Map(
    edits.filter((edit) => edit.file !== BENCH_FILE).map((edit) => [JSON.stringify(edit), edit]),
  );
  const files = applyEdits(code.files, [...exports.values()]);
  return { ...code, files: { ...files, [BENCH_FILE]: `${imports.trim()}\n${body}\n` } };
}

function firstRefusalIn(
  code: Code,
  compiler: Compiler,
): { line: number; error: string } | undefined {
  const complaints = compiler.check(code, BENCH_FILE);
  const twice = complaints.findLast((it) => DECLARED_TWICE.includes(it.code));
  if (twice) return { line: twice.line, error: "The bench has something of that name already." };
  const [first] = complaints;
  if (first) return { line: first.line, error: explain(first) ?? first.message };
  for (const node of nodesOf(compiler.workspace.file(GUEST_FOLDER + BENCH_FILE))) {
    const breach = breachIn(node, compiler.checker);
    if (breach) return { line: lineOf(node), error: breach.advice! };
  }
}

function pathsReachedFrom(start: string, { workspace }: Compiler): Set<string> {
  const reached = new Set([start]);
  for (const path of reached) {
    for (const specifier of specifiersIn(workspace.file(GUEST_FOLDER + path))) {
      if (specifier.text.startsWith(".")) {
        reached.add(resolvePath(specifier.text, guestPathOf(specifier)));
      }
    }
  }
  return reached;
}

/** Not the name of a member, which could make a file load that has a function of that name. */
function isName(node: ts.Node): node is ts.Identifier {
  return ts.isIdentifier(node) &&
    !(ts.isPropertyAccessExpression(node.parent) && node.parent.name === node);
}

function parse(text: string, path = BENCH_FILE): ts.SourceFile {
  return ts.createSourceFile(`/${GUEST_FOLDER}${path}`, text, ts.ScriptTarget.ES2022, true);
}
