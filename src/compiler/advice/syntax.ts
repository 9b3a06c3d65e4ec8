import ts from "typescript";
import { hasModifier } from "../classes.ts";
import { guestPathOf, isGuestNode, lineOf } from "../workspace.ts";
import type { Diagnostic } from "./diagnostic.ts";

/** The compiler keeps the nodes of a file that has not changed, and never alters them. */
const nodesByRoot = new WeakMap<ts.Node, readonly ts.Node[]>();

/** A node and all that is inside it, parents first. */
export function nodesOf(root: ts.Node): readonly ts.Node[] {
  const known = nodesByRoot.get(root);
  if (known) return known;
  const nodes = [root];
  for (const node of nodes) ts.forEachChild(node, (child) => void nodes.push(child));
  nodesByRoot.set(root, nodes);
  return nodes;
}

export function diagnosticAt(
  node: ts.Node,
  severity: Diagnostic["severity"],
  advice: string,
): Diagnostic {
  return {
    severity,
    file: guestPathOf(node),
    start: node.getStart(),
    end: node.end,
    line: lineOf(node),
    advice,
  };
}

/** An error about a stretch of a file that is no node. */
export function errorAt(
  file: ts.SourceFile,
  start: number,
  length: number,
  advice: string,
): Diagnostic {
  return {
    severity: "error",
    file: guestPathOf(file),
    start,
    end: start + length,
    line: lineOf(file, start),
    advice,
  };
}

/** The innermost node that touches a position. */
export function nodeAt(file: ts.SourceFile, position: number): ts.Node {
  return nodesOf(file).findLast((node) => node.getStart() <= position && position <= node.end) ??
    file;
}

/** Whether a type is a class of ours with that name, or descends from it. */
export function descendsFromOurs(type: ts.Type | undefined, name: string): boolean {
  const declared = (type as ts.TypeReference | undefined)?.target ?? type;
  if (!declared?.isClass()) return false;
  const isIt = declared.symbol.name === name && !isGuestNode(declared.symbol.declarations![0]);
  return isIt || descendsFromOurs(declared.getBaseTypes()?.[0], name);
}

export function parentTypeOf(
  node: ts.ClassLikeDeclaration,
  checker: ts.TypeChecker,
): ts.Type | undefined {
  return checker.getTypeAtLocation(node).getBaseTypes()?.[0];
}

/** The declaration that a member replaces, in the nearest ancestor that has one. */
export function inheritedVersionOf(
  member: ts.ClassElement,
  checker: ts.TypeChecker,
): ts.Declaration | undefined {
  if (!ts.isClassLike(member.parent) || member.name === undefined) return undefined;
  const parent = parentTypeOf(member.parent, checker);
  const name = member.name.getText();
  if (!hasModifier(member, ts.ModifierFlags.Static)) {
    return parent?.getProperty(name)?.declarations?.[0];
  }
  return parent?.symbol &&
    checker.getTypeOfSymbol(parent.symbol).getProperty(name)?.declarations?.[0];
}

/** The name of the class that declares a member. */
export function ownerOf(member: ts.Node): string {
  return ts.findAncestor(member, ts.isClassLike)?.name?.text ?? "its parent";
}

/** The parameters of a class's constructor, whether it is written there or inherited. */
export function constructorParameters(
  node: ts.ClassDeclaration,
  checker: ts.TypeChecker,
): ts.ParameterDeclaration[] {
  const type = checker.getTypeOfSymbol(checker.getTypeAtLocation(node).symbol);
  const parameters = type.getConstructSignatures()[0]?.declaration?.parameters ?? [];
  return [...parameters].filter(ts.isParameter);
}

export function needsArguments(node: ts.ClassDeclaration, checker: ts.TypeChecker): boolean {
  const [first] = constructorParameters(node, checker);
  return first !== undefined && !first.initializer && !first.dotDotDotToken;
}
