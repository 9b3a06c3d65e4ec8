import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import ts from "typescript";
import { workshopCode } from "../compiler/code.ts";
import type { Compiler } from "../compiler/compiler.ts";
import { functionIn } from "../compiler/classes.ts";
import { nodesOf } from "../compiler/advice/syntax.ts";
import { targetFor } from "../compiler/transpile.ts";
import { Mistake } from "../course/mistake.ts";
import {
  type Check,
  type Exercise,
  type Listing,
  withHiddenChecks,
  type WrittenExercise,
} from "../course/exercise.ts";
import { LAB_TOOLS } from "./lab.ts";
import labText from "./lab.ts" with { type: "text" };
import { isStructureClaim } from "./structure.ts";

const EDITION_DIGITS = 12;
const LAB_FILE = "marking/lab.ts";
const LAB_DECLARATIONS = [
  ...LAB_TOOLS.map((name) => [name, "Lab"]),
  ...["check", "structure"].map((name) => [name, "CheckWords"]),
].map(([name, owner]) => `declare const ${name}: import("../${LAB_FILE}").${owner}["${name}"];`)
  .join("\n");

/**
 * Type-checks an exercise's checks against its solution, and parts each experiment from the value
 * that it should see. Only the experiments ever run beside a submission.
 */
export function prepareExercise(written: WrittenExercise, compiler: Compiler): Exercise {
  const { id, lesson, step, order, title, taskHtml, hintsHtml, scene, starter } = written;
  const brief = { id, lesson, step, order, title, taskHtml, hintsHtml, scene, starter };
  const { solution, checks: listing } = written;
  const edition = editionOf(listing.code);
  return {
    ...brief,
    solution: `${solution.code}\n`,
    edition,
    ...prepareChecks(solution, listing, compiler),
  };
}

/** The same for a teacher's exercise. It keeps no solution, and has its hidden checks in `graded`. */
export function prepareTeachersExercise(written: WrittenExercise, compiler: Compiler): Exercise {
  const prepare = (version: WrittenExercise): Exercise => ({
    ...prepareExercise(version, compiler),
    solution: undefined,
  });
  const hidden = written.hiddenChecks &&
    { hasHiddenChecks: true, graded: prepare(withHiddenChecks(written)) };
  return { ...prepare(written), ...hidden };
}

/** Changes whenever the text of some checks does. */
export function editionOf(checks: string): string {
  return bytesToHex(sha256(utf8ToBytes(checks))).slice(0, EDITION_DIGITS);
}

export function prepareChecks(
  solution: Listing,
  listing: Listing,
  compiler: Compiler,
): Pick<Exercise, "checks" | "needs" | "experiments"> {
  requireTypesFit(solution, listing, compiler);
  const file = parse(listing.code);
  const checks: Check[] = [];
  const statements = file.statements.map((statement) => {
    const line = listing.line + file.getLineAndCharacterOfPosition(statement.getStart()).line + 1;
    const { check, code } = readStatement(statement, line);
    if (check) checks.push(check);
    return code;
  });
  if (checks.length === 0) throw new Mistake(listing.line, "An exercise needs at least one check.");
  const used = new Set(nodesOf(file).filter(ts.isIdentifier).map(({ text }) => text));
  const needs = parse(solution.code).statements.flatMap(classesAndFunctionsIn)
    .filter((name) => used.has(name));
  const known = [...compiler.publicNames, ...LAB_TOOLS].filter((name) => used.has(name));
  const source = statements.join("\n");
  const body = ts.transpile(source, { target: targetFor(source), useDefineForClassFields: true });
  const experiments = `{ needs: ${JSON.stringify(needs)},
list({ ${[...new Set([...known, ...needs, "Promise"])].join(", ")} }) {
const $experiments = []; {\n${body}\n} return $experiments; } }`;
  return { checks, needs, experiments };
}

function classesAndFunctionsIn(statement: ts.Statement): string[] {
  if (ts.isVariableStatement(statement)) {
    return statement.declarationList.declarations.filter(functionIn).map((it) => it.name.getText());
  }
  const isEither = ts.isClassDeclaration(statement) || ts.isFunctionDeclaration(statement);
  return isEither && statement.name ? [statement.name.text] : [];
}

function requireTypesFit(solution: Listing, checks: Listing, compiler: Compiler): void {
  compiler.workspace.write(LAB_FILE, labText);
  const [complaint] = compiler.check(
    workshopCode(`${solution.code}\n${checks.code}\n${LAB_DECLARATIONS}`),
  );
  if (complaint === undefined) return;
  const lineInChecks = complaint.line - solution.code.split("\n").length;
  throw new Mistake(
    lineInChecks > 0 ? checks.line + lineInChecks : solution.line + complaint.line,
    complaint.message,
  );
}

function parse(code: string): ts.SourceFile {
  return ts.createSourceFile("listing.ts", code, ts.ScriptTarget.ES2022, true);
}

function readStatement(statement: ts.Statement, line: number): { check?: Check; code: string } {
  const [call, ...inner] = nodesOf(statement).filter(ts.isCallExpression)
    .filter(({ expression }) => ["check", "structure"].includes(expression.getText()));
  if (call === undefined) return { code: statement.getText() };
  if (call.parent !== statement || !ts.isExpressionStatement(statement) || inner.length > 0) {
    throw new Mistake(line, "Each check stands by itself, outside any loop or function.");
  }
  const literal = (at: number): string | undefined => {
    const argument = call.arguments[at];
    if (argument === undefined || ts.isStringLiteralLike(argument)) return argument?.text;
    if (/^(-?[\d.]+|true|false)$/.test(argument.getText())) return argument.getText();
    throw new Mistake(line, `Argument ${at + 1} must be a plain text, number, true or false.`);
  };
  const title = literal(0)!;
  if (call.expression.getText() === "check") {
    const check = { title, expected: literal(1), advice: literal(3) };
    return { check, code: `$experiments.push(${call.arguments[2].getText()});` };
  }
  if (isStructureClaim(title)) return { check: { title, advice: literal(1) }, code: "" };
  throw new Mistake(line, `"${title}" has no known form. Forms are like "Purple extends Red".`);
}
