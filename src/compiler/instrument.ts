import ts from "typescript";
import { type CallSite, CONSTRUCTOR } from "../xray/source_index.ts";
import { type CallNode, callSiteAt, isSuperCall } from "./call_sites.ts";
import { hasModifier, memberName, supertypes } from "./classes.ts";
import type { Wrappers } from "./wrappers.ts";

type Member = ts.MethodDeclaration | ts.GetAccessorDeclaration | ts.ConstructorDeclaration;

/**
 * Makes every member and call site in a file report to a `Probe` called `$probe`.
 * `numberSite` files a call site away and gives the number that the probe will be told.
 */
export function instrument(
  file: ts.SourceFile,
  checker: ts.TypeChecker,
  wrappers: Wrappers,
  numberSite: (site: CallSite) => number,
): void {
  const visit = (node: ts.Node): void => {
    if (ts.isClassDeclaration(node)) traceMissingConstructor(node, wrappers);
    if (isTraced(node)) traceMember(node, wrappers);
    if (ts.isReturnStatement(node) && node.expression) traceResult(node.expression, wrappers);
    const site = callSiteAt(node, checker);
    if (site !== undefined) markSite(node as CallNode, numberSite(site), wrappers);
    ts.forEachChild(node, visit);
  };
  visit(file);
}

/** Whether the node is a member with a body that runs from start to end on one object. */
function isTraced(node: ts.Node): node is Member {
  const isMember = ts.isMethodDeclaration(node) || ts.isGetAccessor(node) ||
    ts.isConstructorDeclaration(node);
  return isMember && node.body !== undefined && node.asteriskToken === undefined &&
    isTopLevelClass(node.parent) &&
    !hasModifier(node, ts.ModifierFlags.Static | ts.ModifierFlags.Async);
}

function isTopLevelClass(node: ts.Node): node is ts.ClassDeclaration {
  return ts.isClassDeclaration(node) && node.name !== undefined && ts.isSourceFile(node.parent);
}

function opening(owner: ts.ClassDeclaration, name: string, args: string): string {
  const member = JSON.stringify(`${owner.name!.text}.${name}`);
  // A child's constructor may not touch `this` before `super()`.
  const receiver = name === CONSTRUCTOR ? "new.target" : "this";
  return `{ const $call = $probe.on && $probe.enter(${member}, ${receiver}) ` +
    `? $probe.open(${member}, ${receiver}, [${args}]) : undefined; try `;
}

const CLOSING = " finally { if ($call) $probe.close(); } }";

function traceMember(member: Member, wrappers: Wrappers): void {
  const args = member.parameters
    .map(({ name }, index) => ts.isIdentifier(name) ? name.text : `arguments[${index}]`);
  const owner = member.parent as ts.ClassDeclaration;
  wrappers.wrap(member.body!, opening(owner, memberName(member), args.join(", ")), CLOSING);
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
  if (owner && isTraced(owner)) wrappers.wrap(result, "$probe.gives($call, (", "))");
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

function isAssignedTo(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isPostfixUnaryExpression(parent) || ts.isPrefixUnaryExpression(parent)) {
    return [ts.SyntaxKind.PlusPlusToken, ts.SyntaxKind.MinusMinusToken].includes(parent.operator);
  }
  if (!ts.isBinaryExpression(parent) || parent.left !== node) return false;
  const { kind } = parent.operatorToken;
  return kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
}
