import ts from "typescript";
import { memberName } from "./classes.ts";
import { holdsStatements, namesIn } from "./safeguard.ts";
import { lineOf } from "./workspace.ts";
import type { Wrappers } from "./wrappers.ts";

/** Makes a statement or function report to the sandbox's `Stepper`, with the variables in its scope. */
export function addSteps(node: ts.Node, wrappers: Wrappers): void {
  if (isStep(node)) {
    const step = `$stepper.reach($file, ${lineOf(node)}, ${readersAt(node)}); `;
    if (holdsStatements(node.parent)) wrappers.wrap(node, step);
    else wrappers.wrap(node, `{ ${step}`, " }");
  }
  if (!ts.isFunctionLike(node)) return;
  const { body, asteriskToken } = node as ts.FunctionLikeDeclaration;
  if (body === undefined || !ts.isBlock(body) || asteriskToken) return;
  const title = JSON.stringify(titleOf(node as ts.FunctionLikeDeclaration));
  wrappers.wrap(
    body,
    `{ $stepper.enter(${title}, $file, ${lineOf(node)}, ${readersAt(body)}); try `,
    ` catch ($error) { $stepper.fail($error); throw $error; }
      finally { $stepper.leave(${lineOf(body, body.end)}); } }`,
  );
}

/** Whether a statement does something when it is reached. */
function isStep(node: ts.Node): boolean {
  if (!ts.isStatement(node) || ts.isBlock(node) || ts.isEmptyStatement(node)) return false;
  return !ts.isDeclarationStatement(node) && !ts.isLabeledStatement(node.parent);
}

/** The code of an object with a function to read each local variable. */
function readersAt(node: ts.Node): string {
  const names: string[] = [];
  for (let scope = node.parent; !ts.isSourceFile(scope); scope = scope.parent) {
    names.unshift(...declarationsIn(scope).flatMap(({ name }) => namesIn(name)));
    if (!ts.isFunctionLike(scope)) continue;
    if (ts.isClassLike(scope.parent) || ts.isPropertyDeclaration(scope.parent)) {
      names.unshift("this");
    }
    break;
  }
  return `{ ${[...new Set(names)].map((name) => `["${name}"]: () => ${name}`).join(", ")} }`;
}

function declarationsIn(
  scope: ts.Node,
): readonly (ts.VariableDeclaration | ts.ParameterDeclaration)[] {
  if (ts.isFunctionLike(scope)) return scope.parameters;
  if (ts.isCatchClause(scope)) return scope.variableDeclaration ? [scope.variableDeclaration] : [];
  if (ts.isForStatement(scope) || ts.isForOfStatement(scope) || ts.isForInStatement(scope)) {
    const { initializer } = scope;
    return initializer && ts.isVariableDeclarationList(initializer) ? initializer.declarations : [];
  }
  const statements = ts.isBlock(scope) || ts.isCaseOrDefaultClause(scope)
    ? [...scope.statements]
    : [];
  return statements.flatMap((it) =>
    ts.isVariableStatement(it) ? it.declarationList.declarations : []
  );
}

function titleOf(node: ts.FunctionLikeDeclaration): string {
  const named = ts.isPropertyDeclaration(node.parent) || ts.isVariableDeclaration(node.parent)
    ? node.parent
    : node;
  const { parent } = named;
  if (ts.isClassLike(parent)) return `${parent.name?.text ?? "class"}.${memberName(named)}`;
  const isTest = ts.isCallExpression(parent) && parent.expression.getText().startsWith("Deno.test");
  return named.name?.getText() ?? (isTest ? "the test" : "a function");
}
