import ts from "typescript";
import { hasModifier } from "./classes.ts";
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
    if (ts.isExpressionStatement(node) && isInMethod(node)) {
      wrappers.wrap(node, "{ ", "; $guard.countHeads(this); }");
    }
    for (const block of blocksThatRepeatOrCatch(node)) {
      wrappers.wrap(block, `{ $guard.lap(${lineOf(node)}); `, " }");
    }
    if (ts.isFunctionLike(node) && "body" in node && node.body && ts.isBlock(node.body)) {
      wrappers.wrap(
        node.body,
        `{ $guard.lap(); let $line = ${lineOf(node)}; try `,
        `${BLAME} }`,
      );
    }
    if (ts.isPropertyDeclaration(node) && node.initializer) {
      const opening = `(() => { const $line = ${lineOf(node)}; try { return (`;
      wrappers.wrap(node.initializer, opening, `); }${BLAME} })()`);
    }
    if (ts.isFunctionDeclaration(node) && node.name && node.body && node.parent === file) {
      wrappers.wrap(node, "", `; $guard.functions.set("${node.name.text}", ${node.name.text});`);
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

function blocksThatRepeatOrCatch(node: ts.Node): ts.Statement[] {
  if (ts.isIterationStatement(node, false)) return [node.statement];
  if (!ts.isTryStatement(node)) return [];
  return [node.catchClause?.block, node.finallyBlock].filter((block) => block !== undefined);
}

/** Not in a constructor, where `this` may not be ready and is in no world yet. */
function isInMethod(node: ts.Node): boolean {
  const owner = ts.findAncestor(node, (it) => ts.isFunctionLike(it) && !ts.isArrowFunction(it));
  return owner !== undefined && ts.isMethodDeclaration(owner);
}
