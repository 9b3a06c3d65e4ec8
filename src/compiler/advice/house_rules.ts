import ts from "typescript";
import { type Construct, type Diagnostic, NO_WAITING } from "./diagnostic.ts";
import { descendsFromOurs, diagnosticAt, errorAt } from "./syntax.ts";

const SILENCER = /\/[/*][/*\s]*@ts-(ignore|nocheck|expect-error)/gi;
const WAYS_TO_A_CLASS = ["constructor", "getPrototypeOf", "isPrototypeOf", "__proto__"];
const WAYS_TO_WAIT = ["Promise", "setTimeout", "setInterval", "queueMicrotask"];

/** Refuses a node that TypeScript allows and the workshop does not. */
export function breachIn(node: ts.Node, checker: ts.TypeChecker): Diagnostic | undefined {
  const refuse = (advice: string): Diagnostic => diagnosticAt(node, "error", advice);
  if (ts.isClassDeclaration(node) && node.name === undefined) {
    return refuse("Give this class a name.");
  }
  if (node.kind === ts.SyntaxKind.ImportKeyword || ts.isImportEqualsDeclaration(node)) {
    return refuse(
      `Nothing but "heirloom" and your own files can be imported, by \`import { Name } from …\` at the top.`,
    );
  }
  if (isWaiting(node) && isInAWorld(node, checker)) return refuse(NO_WAITING);
  if (node.kind === ts.SyntaxKind.DeclareKeyword) {
    return refuse("`declare` promises something that is not there. Write it out instead.");
  }
  if (!ts.isIdentifier(node)) return undefined;
  if (node.text === "eval") return refuse("`eval` is not available here.");
  if (clashesWithTheLoader(node)) {
    return refuse(`Heirloom needs the name \`${node.text}\` at the top of a file. Choose another.`);
  }
  return node.text.startsWith("$")
    ? refuse("Names that start with `$` are Heirloom's.")
    : undefined;
}

/** The sandbox runs a file as a function of `exports`, and of `require` if it has imports. */
function clashesWithTheLoader(name: ts.Identifier): boolean {
  if (name.text !== "exports" && name.text !== "require") return false;
  const file = name.getSourceFile();
  if (name.text === "require" && !file.statements.some(ts.isImportDeclaration)) return false;
  return file.statements.filter(ts.isVariableStatement)
    .some((it) => it.declarationList.declarations.some((declared) => declared.name === name));
}

/** An `await` is left to its function's `async`, so that it is said once. */
function isWaiting(node: ts.Node): boolean {
  return node.kind === ts.SyntaxKind.AsyncKeyword ||
    ts.isIdentifier(node) && WAYS_TO_WAIT.includes(node.text);
}

/** Whether a node is in the class of an actor or a world. */
export function isInAWorld(node: ts.Node, checker: ts.TypeChecker): boolean {
  const owner = ts.findAncestor(node, ts.isClassDeclaration);
  return owner !== undefined &&
    ["Actor", "World"].some((ours) => descendsFromOurs(checker.getTypeAtLocation(owner), ours));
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
