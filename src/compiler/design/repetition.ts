import ts from "typescript";
import type { Diagnostic } from "../advice/diagnostic.ts";
import { diagnosticAt, inheritedVersionOf, nodesOf, ownerOf } from "../advice/syntax.ts";
import { isGuestNode } from "../workspace.ts";

/** Shorter bodies are alike by chance, as two that each return one value are. */
const LEAST_NODES = 18;
const LEAST_INHERITED_NODES = 12;

type Method = ts.MethodDeclaration | ts.AccessorDeclaration;

export function methodsIn(classes: readonly ts.ClassDeclaration[]): Method[] {
  return classes.flatMap(({ members }) => members).filter(isMethod);
}

export function copiesIn(classes: readonly ts.ClassDeclaration[]): Diagnostic[] {
  const long = methodsIn(classes).filter(({ body }) => nodesOf(body!).length >= LEAST_NODES);
  return [...Map.groupBy(long, (method) => statementsOf(method).join()).values()]
    .flatMap(([first, ...copies]) =>
      copies.map((copy) =>
        diagnosticAt(
          copy.name,
          "warning",
          `\`${titleOf(copy)}\` and \`${titleOf(first)}\` are the same. Could a parent hold it?`,
        )
      )
    );
}

/** Overrides that say again what the inherited method says. */
export function retellingsIn(
  classes: readonly ts.ClassDeclaration[],
  checker: ts.TypeChecker,
): Diagnostic[] {
  return methodsIn(classes).flatMap((method) => {
    const inherited = inheritedVersionOf(method, checker);
    if (!inherited || !isGuestNode(inherited) || !isMethod(inherited)) return [];
    if (nodesOf(inherited.body!).length < LEAST_INHERITED_NODES) return [];
    const own = statementsOf(method).join();
    const isRetold = statementsOf(inherited).every((it) =>
      own.includes(it.replace(/^return |;$/g, ""))
    );
    const callsSuper = nodesOf(method).some(({ kind }) => kind === ts.SyntaxKind.SuperKeyword);
    return isRetold && !callsSuper
      ? diagnosticAt(
        method.name,
        "warning",
        `\`${titleOf(method)}\` repeats \`${
          titleOf(inherited)
        }\`. Could it call \`super.${method.name.getText()}\`?`,
      )
      : [];
  });
}

function isMethod(node: ts.Node): node is Method {
  return (ts.isMethodDeclaration(node) || ts.isAccessor(node)) && node.body !== undefined;
}

function titleOf(method: Method): string {
  return `${ownerOf(method)}.${method.name.getText()}`;
}

/** Each statement as its words alone, so that layout, comments and the names of variables do not count. */
function statementsOf(method: Method): string[] {
  const locals = nodesOf(method).filter((it) => ts.isVariableDeclaration(it) || ts.isParameter(it))
    .map(({ name }) => name.getText());
  const wordsOf = (node: ts.Node): string[] => {
    const children = node.getChildren().filter((it) => !ts.isJSDoc(it));
    if (children.length > 0) return children.flatMap(wordsOf);
    const isMember = ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
    return [!isMember && locals.includes(node.getText()) ? "_" : node.getText()];
  };
  return method.body!.statements.map((statement) =>
    wordsOf(statement).join(" ").replace(/ ;$/, ";")
  );
}
