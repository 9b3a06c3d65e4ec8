import ts from "typescript";
import type { Construct, Remark } from "./remark.ts";
import { remarkAt } from "./syntax.ts";

const SILENCER = /\/[/*][/*\s]*@ts-(ignore|nocheck|expect-error)/gi;
const NO_WAITING =
  "A tick cannot wait for anything. To do something later, count ticks in a field.";

/** Refuses a node that TypeScript allows and the workshop does not. */
export function breachIn(node: ts.Node, takenNames: ReadonlySet<string>): Remark | undefined {
  const refuse = (advice: string, at = node): Remark => remarkAt(at, "error", advice);
  if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) {
    const { name } = node;
    if (name === undefined) return refuse("Give this class a name.");
    if (takenNames.has(name.text)) {
      return refuse(
        `Heirloom has a \`${name.text}\` already. Choose another name, such as \`My${name.text}\`.`,
        name,
      );
    }
  }
  if (isForeignImport(node)) {
    return refuse(`Nothing but "heirloom" can be imported, and its classes need no import at all.`);
  }
  if (node.kind === ts.SyntaxKind.AsyncKeyword || ts.isAwaitExpression(node)) {
    return refuse(NO_WAITING);
  }
  if (node.kind === ts.SyntaxKind.DeclareKeyword) {
    return refuse("`declare` promises something that is not there. Write it out instead.");
  }
  if (ts.isPrivateIdentifier(node) && ts.isClassElement(node.parent)) {
    return refuse("Write `private` instead of `#`, so that the X-ray and rewind can see it.");
  }
  if (!ts.isIdentifier(node)) return undefined;
  if (node.text === "Promise") return refuse(NO_WAITING);
  if (node.text === "eval") return refuse("`eval` is not available here.");
  return node.text.startsWith("$")
    ? refuse("Names that start with `$` are Heirloom's.")
    : undefined;
}

/** Refuses the comments that tell the compiler to look away. */
export function silencersIn(source: string): Remark[] {
  return [...source.matchAll(SILENCER)].map(({ 0: comment, index: start }) => ({
    severity: "error",
    start,
    end: start + comment.length,
    line: source.slice(0, start).split("\n").length,
    advice: "This comment hides a mistake from the compiler. Take it out and read the complaint.",
  }));
}

export function constructOf(node: ts.Node): Construct | undefined {
  if (node.kind === ts.SyntaxKind.InstanceOfKeyword) return "instanceof";
  if (node.kind === ts.SyntaxKind.AnyKeyword) return "any";
  if (ts.isAssertionExpression(node) && !ts.isConstTypeReference(node.type)) return "cast";
  const asksForClass = ts.isPropertyAccessExpression(node) && node.name.text === "constructor";
  return asksForClass ? "class name test" : undefined;
}

function isForeignImport(node: ts.Node): boolean {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) {
    const from = node.moduleSpecifier;
    return from !== undefined && !(ts.isStringLiteral(from) && from.text === "heirloom");
  }
  return node.kind === ts.SyntaxKind.ImportKeyword || ts.isImportEqualsDeclaration(node) ||
    (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword);
}
