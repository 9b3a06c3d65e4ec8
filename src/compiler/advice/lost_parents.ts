import ts from "typescript";
import { guestPathOf } from "../workspace.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { nodesOf } from "./syntax.ts";

/**
 * A class whose parent cannot be found inherits nothing, which upsets every use of it. Until that is
 * mended, only the errors in imports and after `extends` are worth reading.
 */
export function withoutFollowOns(
  errors: Diagnostic[],
  files: readonly ts.SourceFile[],
  checker: ts.TypeChecker,
): Diagnostic[] {
  const nodes = files.flatMap(nodesOf);
  const lostParents = nodes.filter(ts.isHeritageClause)
    .filter(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)
    .flatMap(({ types }) => types)
    .filter((parent) => checker.getTypeAtLocation(parent).flags & ts.TypeFlags.Any);
  if (lostParents.length === 0) return errors;
  const suspects = [...lostParents, ...nodes.filter(ts.isImportDeclaration)];
  const causes = errors.filter(({ file, start }) =>
    suspects.some((node) => guestPathOf(node) === file && start >= node.pos && start < node.end)
  );
  return causes.length > 0 ? causes : errors;
}
