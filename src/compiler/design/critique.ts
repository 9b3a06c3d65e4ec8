import ts from "typescript";
import type { Diagnostic } from "../advice/diagnostic.ts";
import { diagnosticAt, nodesOf, parentTypeOf } from "../advice/syntax.ts";
import { hasModifier } from "../classes.ts";
import { guestPathOf, isGuestNode } from "../workspace.ts";
import type { Critique } from "./design_points.ts";
import { copiesIn, retellingsIn } from "./repetition.ts";

/** Two tests can tell walkers from scenery. More make a chain. */
const CHAIN_LENGTH = 3;
/** Counting, halving and turning need no names. */
const PLAIN_NUMBERS = [0, 0.5, 1, 2, 3, 4, 90, 180, 270, 360];
/** Those of our methods that move an actor. */
const MOVING_METHODS = ["step", "moveTo", "move", "moveBy"];
const NOT_PUBLIC = ts.ModifierFlags.Private | ts.ModifierFlags.Protected |
  ts.ModifierFlags.Readonly;

/** Judges the design of a project's files, tests apart. */
export function critique(files: readonly ts.SourceFile[], checker: ts.TypeChecker): Critique {
  const classes = files.flatMap(nodesOf).filter(ts.isClassDeclaration);
  const ancestorsOf = (node: ts.ClassDeclaration): ts.ClassDeclaration[] => {
    const parent = classes.find((it) =>
      it === parentTypeOf(node, checker)?.symbol?.valueDeclaration
    );
    return parent ? [parent, ...ancestorsOf(parent)] : [];
  };
  const parents = classes.filter((it) =>
    classes.filter((other) => ancestorsOf(other).includes(it)).length > 1
  );
  const top = { file: guestPathOf(files[0]), line: 1 };
  // A project with nothing in it has no flaws, and must not earn marks for that.
  const unbegun = parents.length > 0
    ? []
    : [{ ...top, advice: "No class of yours has two subclasses yet." }];
  const inClasses = classes.flatMap(nodesOf);
  return {
    "shared-movement": parents.some((it) => moves(it, checker, new Set())) ? [] : [{
      ...top,
      advice: "No class that has two subclasses moves anything. Could a parent do the moving?",
    }],
    "builds-on-super": [...unbegun, ...retellingsIn(classes, checker)],
    "no-copies": [...unbegun, ...copiesIn(classes)],
    "no-type-tests": [...unbegun, ...chainsIn(files.flatMap(nodesOf), classes)],
    "named-numbers": [
      ...unbegun,
      ...inClasses.filter(isBareNumber).map((it) =>
        diagnosticAt(it, "warning", `What is ${it.getText()}? Give it a name, with \`const\`.`)
      ),
    ],
    "private-fields": [
      ...unbegun,
      ...inClasses.filter(isOpenField).map(({ name }) =>
        diagnosticAt(
          name,
          "warning",
          `Any code can change \`${name.getText()}\`. Could it be \`private\`, \`protected\` or \`readonly\`?`,
        )
      ),
    ],
  };
}

/** Whether some code changes a place, itself or through the learner's code that it calls. */
function moves(code: ts.Node, checker: ts.TypeChecker, visited: Set<ts.Node>): boolean {
  if (visited.has(code)) return false;
  visited.add(code);
  return nodesOf(code).some((node) => {
    if (ts.isPropertyAccessExpression(node)) {
      return /^[xy]$/.test(node.name.text) && isWritten(node);
    }
    const called = ts.isCallExpression(node)
      ? checker.getResolvedSignature(node)?.declaration
      : undefined;
    if (called === undefined) return false;
    if (isGuestNode(called)) return moves(called, checker, visited);
    return MOVING_METHODS.includes(ts.getNameOfDeclaration(called)?.getText() ?? "");
  });
}

function isWritten(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isArrayLiteralExpression(parent)) return isWritten(parent);
  if (ts.isPostfixUnaryExpression(parent)) return true;
  return ts.isBinaryExpression(parent) && parent.left === node &&
    parent.operatorToken.kind >= ts.SyntaxKind.FirstAssignment &&
    parent.operatorToken.kind <= ts.SyntaxKind.LastAssignment;
}

function chainsIn(
  nodes: readonly ts.Node[],
  classes: readonly ts.ClassDeclaration[],
): Diagnostic[] {
  const names = classes.flatMap(({ name }) => name ? [name.text, name.text[0]] : []).map((it) =>
    it.toLowerCase()
  );
  const namesAClass = (node: ts.Node): boolean =>
    ts.isStringLiteralLike(node)
      ? names.includes(node.text.toLowerCase())
      : classes.some(({ name }) => name?.text === node.getText());
  const subjectOf = (node: ts.Node): ts.Node | undefined => {
    if (ts.isCaseClause(node)) {
      return namesAClass(node.expression) ? memberIn(node.parent.parent.expression) : undefined;
    }
    if (!ts.isBinaryExpression(node)) return undefined;
    const operator = node.operatorToken.getText();
    if (operator === "instanceof") return node.left;
    return /^===?$/.test(operator) && namesAClass(node.right) ? memberIn(node.left) : undefined;
  };
  const tests = nodes.filter(subjectOf);
  const placeOf = (test: ts.Node): string =>
    [guestPathOf(test), ts.findAncestor(test, ts.isFunctionLike)?.pos, subjectOf(test)!.getText()]
      .join();
  return [...Map.groupBy(tests, placeOf).values()].filter(({ length }) => length >= CHAIN_LENGTH)
    .map((chain) =>
      diagnosticAt(
        chain.toSorted((a, b) => a.pos - b.pos)[0],
        "warning",
        `This asks ${chain.length} times what \`${
          subjectOf(chain[0])!.getText()
        }\` is. Could each class answer for itself, with an override?`,
      )
    );
}

/** A plain word that is tested, as when a file is read, is no object being asked its class. */
function memberIn(subject: ts.Expression): ts.Node | undefined {
  const member = ts.isCallExpression(subject) ? subject.expression : subject;
  return ts.isPropertyAccessExpression(member) ? subject : undefined;
}

function isBareNumber(node: ts.Node): boolean {
  const isFraction = ts.isBinaryExpression(node) &&
    node.operatorToken.kind === ts.SyntaxKind.SlashToken &&
    [node.left, node.right].every((it) =>
      ts.isNumericLiteral(it) && PLAIN_NUMBERS.includes(Number(it.text))
    );
  if (!isFraction && (!ts.isNumericLiteral(node) || PLAIN_NUMBERS.includes(Number(node.text)))) {
    return false;
  }
  return ts.findAncestor(node, (it) => ts.isFunctionLike(it) ? "quit" : givesAName(it)) ===
    undefined;
}

function givesAName(node: ts.Node): boolean {
  if (ts.isCallExpression(node)) return /^super$|\.add$/.test(node.expression.getText());
  if (ts.isVariableDeclaration(node)) {
    return node.initializer !== undefined && isConstant(node.initializer);
  }
  if (ts.isReturnStatement(node)) {
    return node.expression !== undefined && isConstant(node.expression);
  }
  const isSetting = ts.isBinaryExpression(node) &&
    node.operatorToken.kind === ts.SyntaxKind.EqualsToken && isConstant(node.right);
  return isSetting || ts.isPropertyDeclaration(node) || ts.isParameter(node) ||
    ts.isPropertyAssignment(node);
}

function isConstant(value: ts.Node): boolean {
  return !nodesOf(value).some(ts.isIdentifier);
}

function isOpenField(node: ts.Node): node is ts.PropertyDeclaration | ts.ParameterDeclaration {
  const isField = ts.isPropertyDeclaration(node) ||
    ts.isParameterPropertyDeclaration(node, node.parent);
  return isField && !hasModifier(node, NOT_PUBLIC) && !hasModifier(node, ts.ModifierFlags.Override);
}
