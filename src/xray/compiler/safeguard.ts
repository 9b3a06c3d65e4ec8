import ts from "typescript";
import { hasModifier } from "./classes.ts";
import { isTraced } from "./instrument.ts";
import type { Wrappers } from "./wrappers.ts";

/** Goes after a `try` block in which `$line` follows the running statement. */
export const BLAME = " catch ($error) { $guard.blame($error, $line); throw $error; }";

/** Makes a learner's file report its lines, loops and classes to a `Guard` called `$guard`. */
export function safeguard(file: ts.SourceFile, wrappers: Wrappers): void {
  const lineOf = (node: ts.Node): number =>
    file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
  const visit = (node: ts.Node): void => {
    if (node !== file && ts.isStatement(node) && holdsStatements(node.parent)) {
      wrappers.wrap(node, `;$line = ${lineOf(node)}; `);
    }
    if (ts.isIterationStatement(node, false)) {
      wrappers.wrap(node.statement, `{ $line = ${lineOf(node)}; $guard.lap(); `, " }");
    }
    if (isTraced(node)) {
      wrappers.wrap(
        node.body!,
        `{ let $line = ${lineOf(node)}; try { $guard.lap(); try `,
        ` finally {} }${BLAME} }`,
      );
    }
    if (ts.isClassDeclaration(node) && node.name && node.parent === file) {
      const name = node.name.text;
      const isAbstract = hasModifier(node, ts.ModifierFlags.Abstract);
      wrappers.wrap(node, "", `; $guard.declare("${name}", ${name}, ${isAbstract});`);
    }
    ts.forEachChild(node, visit);
  };
  visit(file);
}

function holdsStatements(node: ts.Node): boolean {
  return ts.isBlock(node) || ts.isSourceFile(node) || ts.isCaseOrDefaultClause(node);
}
