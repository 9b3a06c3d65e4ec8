import ts from "typescript";
import { nodesOf } from "./advice/syntax.ts";
import { memberName } from "./classes.ts";
import { isTraced } from "./instrument.ts";
import { holdsStatements, namesIn } from "./safeguard.ts";
import { lineOf } from "./workspace.ts";
import type { Wrappers } from "./wrappers.ts";

/** The sandbox's name for the call that a node is in, as each function and file declares it. */
export const TOP_FRAME = "const $frame = $stepper.top;";

/** Makes a statement or function report to the sandbox's `Stepper`, with the variables in its scope. */
export function addSteps(node: ts.Node, wrappers: Wrappers): void {
  const place = `$file, ${lineOf(node)}`;
  if (isStep(node)) {
    before(
      node,
      `if ($stepper.on) $stepper.reach($frame, ${place}, ${readersAt(node)});`,
      wrappers,
    );
  }
  const owner = ts.findAncestor(node.parent, ts.isFunctionLike);
  const givesWay = ts.isAwaitExpression(node) || ts.isYieldExpression(node);
  if (givesWay && node.expression && owner) {
    wrappers.wrap(node.expression, "$stepper.suspend($frame, ", ")");
  }
  const body = bodyOf(node);
  if (body === undefined) return;
  const title = JSON.stringify(titleOf(node as ts.FunctionLikeDeclaration));
  const opening = `{ const $frame = $stepper.enter(${title}, ${place}, ${readersAt(body)}); try `;
  const closing = ` catch ($error) { $stepper.fail($frame, $error); throw $error; }
    finally { $stepper.leave($frame, ${lineOf(body, body.end)}); } }`;
  around(body, opening, closing, wrappers);
}

/** Makes the same places report to the sandbox's `BreakpointWatch`, which costs far less. */
export function addBreakpointChecks(node: ts.Node, wrappers: Wrappers): void {
  const check = (): string => `if ($breakpoints.on) $breakpoints.reach($file, ${lineOf(node)});`;
  if (isStep(node)) before(node, check(), wrappers);
  const body = bodyOf(node);
  // The compiler finds a constructor's `super(…)` inside a `try`, but not inside a plain block.
  if (body !== undefined) around(body, `{ ${check()} try `, " finally {} }", wrappers);
}

function before(statement: ts.Node, code: string, wrappers: Wrappers): void {
  if (holdsStatements(statement.parent)) wrappers.wrap(statement, `${code} `);
  else wrappers.wrap(statement, `{ ${code} `, " }");
}

/** Puts statements around a function's body, even if that is only an expression. */
function around(body: ts.Node, opening: string, closing: string, wrappers: Wrappers): void {
  if (ts.isBlock(body)) wrappers.wrap(body, opening, closing);
  else if (isTraced(body.parent.parent)) {
    // The probe has made an expression of it again.
    wrappers.wrap(body, `(() => ${opening}{ return (`, `); }${closing})()`);
  } else wrappers.wrap(body, `${opening}{ return (`, `); }${closing}`);
}

function bodyOf(node: ts.Node): ts.Node | undefined {
  return ts.isFunctionLike(node) ? (node as ts.FunctionLikeDeclaration).body : undefined;
}

/** Whether a statement does something when it is reached. */
function isStep(node: ts.Node): boolean {
  if (!ts.isStatement(node) || ts.isBlock(node) || ts.isEmptyStatement(node)) return false;
  return !ts.isDeclarationStatement(node) && !ts.isLabeledStatement(node.parent);
}

/** The code of an object with a function to read each variable in scope, captured ones too. */
function readersAt(node: ts.Node): string {
  const names: string[] = [];
  const owner = ts.findAncestor(node.parent, ts.isFunctionLike);
  const used = new Set(owner && nodesOf(owner).filter(ts.isIdentifier).map(({ text }) => text));
  let isOutside = false;
  for (let scope = node.parent; !ts.isSourceFile(scope); scope = scope.parent) {
    const declared = declarationsIn(scope).flatMap(({ name }) => namesIn(name));
    names.unshift(...declared.filter((name) => !isOutside || used.has(name)));
    isOutside ||= scope === owner;
  }
  const method = ts.findAncestor(
    node.parent,
    (it) => ts.isPropertyDeclaration(it) || ts.isFunctionLike(it) && !ts.isArrowFunction(it),
  );
  if (method && !ts.isFunctionDeclaration(method)) names.unshift("this");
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
