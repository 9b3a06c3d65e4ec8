import ts from "typescript";
import { supertypes } from "../classes.ts";
import { resolvePath } from "../code.ts";
import { guestPathOf, isGuestNode, originalOf } from "../workspace.ts";
import { specifiersIn } from "./imports.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { diagnosticAt, nodesOf } from "./syntax.ts";

/**
 * Finds a ring of imports that would run a child's file before its parent's. That depends on which
 * file comes first, so each list of `starts` is tried.
 */
export function ringErrorIn(
  files: readonly ts.SourceFile[],
  starts: readonly (readonly string[])[],
  checker: ts.TypeChecker,
): Diagnostic | undefined {
  const byPath = new Map(files.map((file) => [guestPathOf(file), file]));
  const importsOf = new Map(files.map((file) => [file, runTimeImportsOf(file, checker)]));
  for (const paths of starts) {
    const begun = new Set<string>();
    /** `trail` has the imports that have led here, from files that have not run yet. */
    const visit = (path: string, trail: readonly ts.StringLiteral[]): Diagnostic | undefined => {
      const file = byPath.get(path);
      if (file === undefined || begun.has(path)) return undefined;
      begun.add(path);
      for (const specifier of importsOf.get(file)!) {
        const error = visit(resolvePath(specifier.text, path), [...trail, specifier]);
        if (error) return error;
      }
      return orphanIn(file, trail, checker);
    };
    for (const path of paths) {
      const error = visit(path, []);
      if (error) return error;
    }
  }
}

function orphanIn(
  file: ts.SourceFile,
  trail: readonly ts.StringLiteral[],
  checker: ts.TypeChecker,
): Diagnostic | undefined {
  for (const child of file.statements.filter(ts.isClassDeclaration)) {
    const [named] = supertypes(child, ts.SyntaxKind.ExtendsKeyword);
    const symbol = named && checker.getSymbolAtLocation(named);
    const parent = symbol && originalOf(symbol, checker).valueDeclaration;
    if (!parent || !isGuestNode(parent)) continue;
    const from = trail.findIndex((specifier) =>
      specifier.getSourceFile() === parent.getSourceFile()
    );
    if (from < 0) continue;
    const ring = [...trail.slice(from), file, parent].map((node) => `\`${guestPathOf(node)}\``)
      .join(" → ");
    return diagnosticAt(
      trail[from].parent,
      "error",
      `These imports go round in a ring, ${ring}, so \`${child.name?.text}\` would be made before its parent \`${named.getText()}\`. ` +
        "A parent should not need its children: move the code that uses this import into a subclass or the world.",
    );
  }
}

/** An import whose names are only used as types is dropped before the code runs. */
function runTimeImportsOf(file: ts.SourceFile, checker: ts.TypeChecker): ts.StringLiteral[] {
  const names = Map.groupBy(nodesOf(file).filter(ts.isIdentifier), ({ text }) => text);
  return specifiersIn(file).filter(({ text }) => text.startsWith(".")).filter(({ parent }) => {
    if (!ts.isImportDeclaration(parent)) return !(parent as ts.ExportDeclaration).isTypeOnly;
    if (parent.importClause === undefined) return true;
    const uses = nodesOf(parent.importClause).filter(ts.isIdentifier).flatMap(({ text }) =>
      names.get(text)!
    );
    return uses.filter((name) => !ts.findAncestor(name, isAboutTypes)).some((name) => {
      const symbol = ts.isShorthandPropertyAssignment(name.parent)
        ? checker.getShorthandAssignmentValueSymbol(name.parent)
        : checker.getSymbolAtLocation(name);
      return symbol?.declarations?.some((it) =>
        ts.findAncestor(it, ts.isImportDeclaration) === parent
      );
    });
  });
}

function isAboutTypes(node: ts.Node): boolean {
  if (ts.isHeritageClause(node)) return node.token === ts.SyntaxKind.ImplementsKeyword;
  return ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node) ||
    (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node));
}
