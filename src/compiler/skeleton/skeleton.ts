import ts from "typescript";
import { InputError } from "../../core/input_error.ts";
import type { Adviser } from "../advice/adviser.ts";
import { translateJavaParameters } from "../advice/java_syntax.ts";
import { type Diagnostic, wordsOf } from "../advice/diagnostic.ts";
import { applyEdits, type Code } from "../code.ts";
import type { Compiler } from "../compiler.ts";
import { isGuestNode, originalOf } from "../workspace.ts";
import { draw } from "./drawing.ts";
import { repairsFor } from "./repairs.ts";
import type { Skeleton, Sketch } from "./sketch.ts";

/** Each round writes one missing member in every class that lacks some. */
const MAX_ROUNDS = 60;

/** Writes the code for a sketch, and all that must follow for it to compile. Or else writes nothing. */
export function skeletonFor(
  code: Code,
  sketch: Sketch,
  compiler: Compiler,
  adviser: Adviser,
): Skeleton {
  const errorsIn = (files: Code["files"]): Diagnostic[] =>
    adviser.review({ files }).filter(({ severity }) => severity === "error");
  const before = errorsIn(code.files);
  const isBroken = (files: Code["files"]): boolean =>
    compiler.open({ files }).some((it) =>
      compiler.workspace.program.getSyntacticDiagnostics(it)[0]
    );
  if (isBroken(code.files)) return { refusal: `Mend the code first. ${wordsOf(before[0])}` };
  const inJava = sketch.kind === "method" && translateJavaParameters(sketch.parameters ?? "");
  if (inJava) return { refusal: inJava };
  try {
    const drawn = draw(code, sketch, compiler);
    const subject = sketch.kind === "type" ? sketch.name.replace(/\s*<.*/, "") : sketch.owner;
    const files = isBroken(drawn) ? drawn : repair(drawn, subject, compiler, adviser);
    const known = new Set(before.map(gistOf));
    const fresh = errorsIn(files).find((diagnostic) => !known.has(gistOf(diagnostic)));
    if (fresh) return { refusal: `That would not compile. ${fresh.advice ?? fresh.message}` };
    const changed = Object.entries(files).filter(([path, text]) => text !== code.files[path]);
    return { files: Object.fromEntries(changed) };
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}

/** What makes two errors the same one, though lines have moved. */
function gistOf({ file, advice, message }: Diagnostic): string {
  return `${file} ${message ?? advice}`;
}

function repair(
  drawn: Code["files"],
  subject: string,
  compiler: Compiler,
  adviser: Adviser,
): Code["files"] {
  let files = drawn;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const family = (): ts.ClassDeclaration[] =>
      compiler.open({ files }).flatMap(({ statements }) => statements.filter(ts.isClassDeclaration))
        .filter((node) => isInFamily(node, subject, compiler.checker));
    // A parent must be imported before anything can be known of it.
    const imports = adviser.missingImports({ files });
    const edits = imports.length > 0
      ? imports
      : family().flatMap((node) => repairsFor(node, compiler.checker));
    if (edits.length === 0) break;
    files = applyEdits(files, edits);
  }
  return files;
}

/** Whether a class is the one with that name, or below it. Other classes are left as they are. */
function isInFamily(node: ts.Declaration, name: string, checker: ts.TypeChecker): boolean {
  const lineage = new Set([node]);
  for (const next of lineage) {
    if (!ts.isClassDeclaration(next) && !ts.isInterfaceDeclaration(next)) continue;
    if (next.name?.text === name && isGuestNode(next)) return true;
    for (const { expression } of (next.heritageClauses ?? []).flatMap(({ types }) => [...types])) {
      const symbol = checker.getSymbolAtLocation(expression);
      if (symbol) originalOf(symbol, checker).declarations?.forEach((it) => lineage.add(it));
    }
  }
  return false;
}
