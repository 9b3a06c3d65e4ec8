import ts from "typescript";
import { isTestFile } from "../code.ts";
import { guestPathOf } from "../workspace.ts";
import type { Construct, Diagnostic } from "./diagnostic.ts";
import { diagnosticAt, errorAt } from "./syntax.ts";

const SILENCER = /\/[/*][/*\s]*@ts-(ignore|nocheck|expect-error)/gi;
const WAYS_TO_A_CLASS = ["constructor", "getPrototypeOf", "isPrototypeOf", "__proto__"];
const NO_WAITING =
  "A tick cannot wait for anything. To do something later, count ticks in a field.";
const NO_WAITING_IN_TESTS =
  "A test here runs straight through, so that the X-ray can replay it. Leave out `async` and " +
  "`await`, and make each `t.step` a `Deno.test` of its own.";

/** Refuses a node that TypeScript allows and the workshop does not. */
export function breachIn(node: ts.Node): Diagnostic | undefined {
  const refuse = (advice: string): Diagnostic => diagnosticAt(node, "error", advice);
  if (ts.isClassDeclaration(node) && node.name === undefined) {
    return refuse("Give this class a name.");
  }
  if (node.kind === ts.SyntaxKind.ImportKeyword || ts.isImportEqualsDeclaration(node)) {
    return refuse(
      `Nothing but "heirloom" and your own files can be imported, by \`import { Name } from …\` at the top.`,
    );
  }
  if (isWaiting(node)) {
    return refuse(isTestFile(guestPathOf(node)) ? NO_WAITING_IN_TESTS : NO_WAITING);
  }
  if (node.kind === ts.SyntaxKind.DeclareKeyword) {
    return refuse("`declare` promises something that is not there. Write it out instead.");
  }
  if (ts.isPrivateIdentifier(node) && ts.isClassElement(node.parent)) {
    return refuse("Write `private` instead of `#`, so that the X-ray and rewind can see it.");
  }
  if (!ts.isIdentifier(node)) return undefined;
  if (node.text === "eval") return refuse("`eval` is not available here.");
  return node.text.startsWith("$")
    ? refuse("Names that start with `$` are Heirloom's.")
    : undefined;
}

/** An `await` in a function is left to that function's `async`, so that it is said once. */
function isWaiting(node: ts.Node): boolean {
  if (ts.isAwaitExpression(node)) return ts.findAncestor(node, ts.isFunctionLike) === undefined;
  return node.kind === ts.SyntaxKind.AsyncKeyword ||
    ts.isIdentifier(node) && node.text === "Promise";
}

/** Refuses the comments that tell the compiler to look away. */
export function silencersIn(file: ts.SourceFile): Diagnostic[] {
  const advice =
    "This comment hides a mistake from the compiler. Take it out and read the complaint.";
  return [...file.text.matchAll(SILENCER)].map((it) =>
    errorAt(file, it.index, it[0].length, advice)
  );
}

export function constructOf(node: ts.Node): Construct | undefined {
  if (node.kind === ts.SyntaxKind.InstanceOfKeyword) return "instanceof";
  if (node.kind === ts.SyntaxKind.AnyKeyword) return "any";
  if (ts.isAssertionExpression(node) && !ts.isConstTypeReference(node.type)) return "cast";
  return WAYS_TO_A_CLASS.includes(memberReadBy(node) ?? "") ? "class name test" : undefined;
}

function memberReadBy(node: ts.Node): string | undefined {
  if (ts.isPropertyAccessExpression(node)) return node.name.text;
  if (ts.isBindingElement(node)) return (node.propertyName ?? node.name).getText();
  const key = ts.isElementAccessExpression(node) && node.argumentExpression;
  return key && ts.isStringLiteralLike(key) ? key.text : undefined;
}
