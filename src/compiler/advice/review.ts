import type ts from "typescript";
import { withCommas } from "../../core/with_commas.ts";
import { type Code, entriesOf, isTestFile } from "../code.ts";
import type { Compiler, Complaint } from "../compiler.ts";
import { guestPathOf } from "../workspace.ts";
import { Casting } from "./casting.ts";
import { explain } from "./explanations.ts";
import { breachIn, silencersIn } from "./house_rules.ts";
import { importErrorsIn } from "./import_errors.ts";
import { editsToImport, type Importable, importablesFor } from "./imports.ts";
import { javaMeaningOf } from "./java_meanings.ts";
import { withoutFollowOns } from "./lost_parents.ts";
import { pitfallAt } from "./pitfalls.ts";
import {
  type Diagnostic,
  MAX_PROJECT_CHARACTERS,
  MAX_SOURCE_CHARACTERS,
  TOO_LONG,
} from "./diagnostic.ts";
import { quickFixFor } from "./quick_fixes.ts";
import { ringErrorIn } from "./rings.ts";
import { typosIn } from "./typos.ts";
import { nodesOf } from "./syntax.ts";

/** The compiler's numbers for a name that it cannot find. */
const UNKNOWN_NAME = [2304, 2552];

/** Run follows a review of the same code, and any change to the code makes another program. */
const reviews = new WeakMap<ts.Program, readonly Diagnostic[]>();

/** The errors in some code or, if it has none, the warnings, by file and in the order of each. */
export function review(code: Code, compiler: Compiler): Diagnostic[] {
  const excess = excessIn(code);
  if (excess) return [excess];
  compiler.open(code);
  const { program } = compiler.workspace;
  if (!reviews.has(program)) reviews.set(program, diagnosticsIn(code, compiler));
  return [...reviews.get(program)!];
}

function diagnosticsIn(code: Code, compiler: Compiler): Diagnostic[] {
  const errors = errorsIn(code, compiler);
  const diagnostics = errors.length > 0 ? errors : warningsIn(code, compiler);
  return diagnostics.sort((a, b) =>
    Number(isTestFile(a.file)) - Number(isTestFile(b.file)) || a.file.localeCompare(b.file) ||
    a.start - b.start
  );
}

/** What a complaint's unknown name could be imported as, if anything. */
export function importableFor(
  complaint: Complaint,
  files: readonly ts.SourceFile[],
  compiler: Compiler,
): Importable | undefined {
  if (!UNKNOWN_NAME.includes(complaint.code)) return undefined;
  const file = files.find((it) => guestPathOf(it) === complaint.file)!;
  return importablesFor(file, files, compiler).get(file.text.slice(complaint.start, complaint.end));
}

function excessIn({ files }: Code): Diagnostic | undefined {
  const refuse = (file: string, advice: string): Diagnostic => ({
    severity: "error",
    file,
    start: 0,
    end: 0,
    line: 1,
    advice,
  });
  let total = 0;
  for (const [file, { length }] of Object.entries(files)) {
    if (length > MAX_SOURCE_CHARACTERS) return refuse(file, TOO_LONG);
    if ((total += length) <= MAX_PROJECT_CHARACTERS) continue;
    return refuse(
      file,
      `A project holds at most ${withCommas(MAX_PROJECT_CHARACTERS)} characters of code.`,
    );
  }
}

function errorsIn(code: Code, compiler: Compiler): Diagnostic[] {
  const complaints = Map.groupBy(compiler.check(code), ({ file }) => file);
  const files = compiler.open(code);
  const { checker, workspace } = compiler;
  const isBroken = (file: ts.SourceFile): boolean =>
    workspace.program.getSyntacticDiagnostics(file).length > 0;
  const breaches = [
    ...files.flatMap(nodesOf).flatMap((node) => breachIn(node, checker) ?? []),
    ...files.some(isBroken) ? [] : importErrorsIn(files, checker),
  ];
  const fromCompiler = files.flatMap((file) => {
    const own = complaints.get(guestPathOf(file)) ?? [];
    const typos = own.length > 0 ? typosIn(file, own, isBroken(file)) : [];
    if (typos.length > 0) return typos;
    return own.filter(({ file, line }) =>
      !breaches.some((it) => it.file === file && it.line === line)
    )
      .map((complaint) => diagnosticOn(complaint, file, files, compiler));
  });
  const isTypo = ({ file, line }: Diagnostic): boolean =>
    fromCompiler.some((it) => it.file === file && it.line === line);
  const errors = [
    ...breaches.filter((it) => !isTypo(it)),
    ...files.flatMap(silencersIn),
    ...fromCompiler,
  ];
  if (files.some(isBroken) && errors.length > 0) return errors;
  if (errors.length > 0) return withoutFollowOns(errors, files, checker);
  const starts = [
    entriesOf(code),
    ...Object.keys(code.files).filter(isTestFile).map((path) => [path]),
  ];
  const ring = ringErrorIn(files, starts, checker);
  return ring ? [ring] : [];
}

function diagnosticOn(
  complaint: Complaint,
  source: ts.SourceFile,
  files: readonly ts.SourceFile[],
  compiler: Compiler,
): Diagnostic {
  const { file, start, end, line, message } = complaint;
  const diagnostic: Diagnostic = { severity: "error", file, start, end, line, message };
  const importable = importableFor(complaint, files, compiler);
  if (importable === undefined) {
    return {
      ...diagnostic,
      advice: explain(complaint),
      fix: quickFixFor(complaint, compiler.workspace),
    };
  }
  const { name, from } = importable;
  return {
    ...diagnostic,
    advice: `This file has not imported \`${name}\`. It comes from \`"${from}"\`.`,
    fix: { title: `Import ${name}`, edits: editsToImport(source, [importable]) },
  };
}

function warningsIn(code: Code, compiler: Compiler): Diagnostic[] {
  const files = compiler.open(code);
  const { checker } = compiler;
  const sources = files.filter((file) => !isTestFile(guestPathOf(file)));
  return [
    ...files.flatMap(nodesOf).flatMap((node) =>
      javaMeaningOf(node, checker) ?? pitfallAt(node, checker) ?? []
    ),
    ...new Casting(sources, checker, code.hasGlobals === true).diagnostics,
  ];
}
