import ts from "typescript";
import { type CallSite, CONSTRUCTOR, keyOf } from "../xray/source_index.ts";
import type { ClassNamer } from "./class_namer.ts";
import { actsAsField, functionIn, spanOf } from "./classes.ts";

export type CallNode = ts.CallExpression | ts.NewExpression | ts.PropertyAccessExpression;

/** Describes the node if it calls a method, getter or constructor of one of our classes. */
export function callSiteAt(node: ts.Node, namer: ClassNamer): CallSite | undefined {
  const { checker } = namer;
  if (ts.isNewExpression(node)) {
    const made = checker.getTypeAtLocation(node);
    if (!isOurs(made.getSymbol())) return undefined;
    return {
      name: CONSTRUCTOR,
      via: "new",
      declaredType: nameOf(made, namer),
      span: spanOf(node),
    };
  }
  if (isSuperCall(node)) {
    const declaredType = nameOf(checker.getTypeAtLocation(node.expression), namer);
    return { name: CONSTRUCTOR, via: "super", declaredType, span: spanOf(node) };
  }
  const access = ts.isCallExpression(node) ? node.expression : node;
  if (!ts.isPropertyAccessExpression(access)) return undefined;
  const symbol = checker.getSymbolAtLocation(access.name);
  if (symbol === undefined || !isOurs(symbol)) return undefined;
  // An interface's plain property may turn out to be a getter in the class behind it.
  const mayBeGetter = symbol.declarations!.some((it) => ts.isAccessor(it) && !actsAsField(it)) ||
    symbol.declarations!.some((it) => ts.isPropertySignature(it) && isImplemented(it.parent));
  const isMethod = symbol.declarations!.some((it) =>
    ts.isMethodDeclaration(it) || ts.isMethodSignature(it) || functionIn(it) !== undefined
  );
  if (!(ts.isCallExpression(node) ? isMethod : mayBeGetter)) return undefined;
  return {
    name: keyOf({ kind: isSetOnly(node) ? "setter" : "method", name: access.name.text }),
    via: viaOf(access.expression),
    declaredType: nameOf(checker.getTypeAtLocation(access.expression), namer),
    span: spanOf(node),
  };
}

export function isSuperCall(node: ts.Node): node is ts.CallExpression {
  return ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.SuperKeyword;
}

/** Whether the node is on the left of a plain `=`, where only a setter can run. */
function isSetOnly(node: ts.Node): boolean {
  const { parent } = node;
  return ts.isBinaryExpression(parent) && parent.left === node &&
    parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
}

/** Interfaces with methods are for classes; the rest describe plain data. */
function isImplemented(node: ts.Node): boolean {
  return ts.isInterfaceDeclaration(node) && node.members.some(ts.isMethodSignature);
}

function isOurs(symbol: ts.Symbol | undefined): boolean {
  return symbol?.declarations?.some((it) => !it.getSourceFile().isDeclarationFile) ?? false;
}

function viaOf(receiver: ts.Expression): CallSite["via"] {
  if (receiver.kind === ts.SyntaxKind.SuperKeyword) return "super";
  return receiver.kind === ts.SyntaxKind.ThisKeyword ? "this" : "other";
}

function nameOf(type: ts.Type, namer: ClassNamer): string {
  const { checker } = namer;
  const apparent = checker.getApparentType(checker.getNonNullableType(type));
  return namer.nameOf(apparent.getSymbol()) ?? checker.typeToString(apparent);
}
