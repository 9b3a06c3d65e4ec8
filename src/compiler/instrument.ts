import ts from "typescript";
import { type CallSite, CONSTRUCTOR, keyOf } from "../xray/source_index.ts";
import { type CallNode, callSiteAt, isSuperCall } from "./call_sites.ts";
import type { ClassNamer } from "./class_namer.ts";
import { actsAsField, functionIn, hasModifier, memberName, supertypes } from "./classes.ts";
import type { Wrappers } from "./wrappers.ts";

type Member =
  | ts.MethodDeclaration
  | ts.AccessorDeclaration
  | ts.ConstructorDeclaration
  | ts.PropertyDeclaration;

/**
 * Makes every member and call site in a file report to a `Probe` called `$probe`.
 * `numberSite` files a call site away and gives the number that the probe will be told.
 * `wrapFurther` is given each node too, for wrappers that must go inside a member's own.
 */
export function instrument(
  file: ts.SourceFile,
  namer: ClassNamer,
  wrappers: Wrappers,
  numberSite: (site: CallSite) => number,
  wrapFurther?: (node: ts.Node, wrappers: Wrappers) => void,
): void {
  const visit = (node: ts.Node): void => {
    if (ts.isClassDeclaration(node)) traceMissingConstructor(node, wrappers);
    if (isTraced(node)) traceMember(node, wrappers);
    wrapFurther?.(node, wrappers);
    if (ts.isReturnStatement(node) && node.expression) traceResult(node.expression, wrappers);
    const site = callSiteAt(node, namer);
    if (site !== undefined) markSite(node as CallNode, numberSite(site), wrappers);
    ts.forEachChild(node, visit);
  };
  visit(file);
}

/** Whether the node is a member with a body that runs from start to end. */
export function isTraced(node: ts.Node): node is Member {
  const code = codeOf(node);
  return code?.body !== undefined && code.asteriskToken === undefined &&
    isTopLevelClass(node.parent) && !actsAsField(node) &&
    !hasModifier(code, ts.ModifierFlags.Async);
}

function codeOf(node: ts.Node): ts.FunctionLikeDeclaration | undefined {
  const isCode = ts.isMethodDeclaration(node) || ts.isAccessor(node) ||
    ts.isConstructorDeclaration(node);
  return isCode ? node : functionIn(node);
}

function isTopLevelClass(node: ts.Node): node is ts.ClassDeclaration {
  return ts.isClassDeclaration(node) && node.name !== undefined && ts.isSourceFile(node.parent);
}

function opening(owner: ts.ClassDeclaration, name: string, args: string, isStatic = false): string {
  const member = JSON.stringify(`${owner.name!.text}.${name}`);
  // A child's constructor may not touch `this` before `super()`.
  const receiver = name === CONSTRUCTOR ? "new.target" : isStatic ? owner.name!.text : "this";
  return `{ const $call = $probe.on && $probe.enter(${member}, ${receiver}) ` +
    `? $probe.open(${member}, ${receiver}, [${args}]) : undefined; try `;
}

const CLOSING = " finally { if ($call) $probe.close(); } }";

function traceMember(member: Member, wrappers: Wrappers): void {
  const { parameters, body } = codeOf(member)!;
  // A parameter that is taken apart has no name to show it by.
  const args = parameters.map(({ name }) => ts.isIdentifier(name) ? name.text : "{}").join(", ");
  const key = keyOf({
    kind: ts.isSetAccessor(member) ? "setter" : "method",
    name: memberName(member),
  });
  const isStatic = hasModifier(member, ts.ModifierFlags.Static);
  const before = opening(member.parent as ts.ClassDeclaration, key, args, isStatic);
  if (ts.isBlock(body!)) wrappers.wrap(body, before, CLOSING);
  else wrappers.wrap(body!, `${before}{ return $probe.gives($call, (`, `)); }${CLOSING}`);
}

/** Writes out the constructor that the language would supply, so that it shows in the order. */
function traceMissingConstructor(node: ts.ClassDeclaration, wrappers: Wrappers): void {
  if (!isTopLevelClass(node) || node.members.some(ts.isConstructorDeclaration)) return;
  const hasParent = supertypes(node, ts.SyntaxKind.ExtendsKeyword).length > 0;
  const body = hasParent ? "{ super(...args); }" : "{}";
  const written = `; constructor(...args) ${
    opening(node, CONSTRUCTOR, "...args")
  }${body}${CLOSING}`;
  wrappers.wrap(node.getLastToken()!, written);
}

function traceResult(result: ts.Expression, wrappers: Wrappers): void {
  const owner = ts.findAncestor(result.parent, ts.isFunctionLike);
  const isField = owner !== undefined && functionIn(owner.parent) === owner;
  if (owner && isTraced(isField ? owner.parent : owner)) {
    wrappers.wrap(result, "$probe.gives($call, (", "))");
  }
}

/** The mark rides on whatever is worked out last before the call, so that no other call takes it. */
function markSite(node: CallNode, site: number, wrappers: Wrappers): void {
  const lastArgument = ts.isPropertyAccessExpression(node) ? undefined : node.arguments?.at(-1);
  const access = ts.isCallExpression(node) ? node.expression : node;
  const receiver = ts.isPropertyAccessExpression(access) ? access.expression : undefined;
  if (lastArgument !== undefined) {
    const rider = ts.isSpreadElement(lastArgument) ? lastArgument.expression : lastArgument;
    wrappers.wrap(rider, `$probe.at(${site}, `, ")");
  } else if (isSuperCall(node)) {
    // The compiler needs `super()` to stay a statement of its own.
    if (ts.isExpressionStatement(node.parent)) wrappers.wrap(node.parent, `$probe.at(${site}); `);
  } else if (receiver === undefined || receiver.kind === ts.SyntaxKind.SuperKeyword) {
    if (!isAssignedTo(node)) wrappers.wrap(node, `$probe.before($probe.at(${site}), `, ")");
  } else if (!ts.isOptionalChain(receiver)) {
    wrappers.wrap(receiver, `$probe.at(${site}, `, ")");
  }
}

export function isAssignedTo(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isArrayLiteralExpression(parent)) return isAssignedTo(parent);
  if (ts.isPropertyAssignment(parent)) return isAssignedTo(parent.parent);
  if (ts.isPostfixUnaryExpression(parent) || ts.isPrefixUnaryExpression(parent)) {
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator);
  }
  if (!ts.isBinaryExpression(parent) || parent.left !== node) return false;
  const { kind } = parent.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}
