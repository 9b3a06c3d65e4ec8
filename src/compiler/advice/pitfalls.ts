import ts from "typescript";
import { isAssignedTo } from "../instrument.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { isInAWorld } from "./house_rules.ts";
import { descendsFromOurs, diagnosticAt, nodesOf, parentTypeOf } from "./syntax.ts";

const FILLED_IN_LATER = ["this.world", "this.random"];
/** A frame reads these as often as the screen likes. */
const READ_BY_FRAMES = ["looks", "status", "isOver"];

/** Warns if a node compiles but will not do what a learner hopes. */
export function pitfallAt(node: ts.Node, checker: ts.TypeChecker): Diagnostic | undefined {
  const advice = aboutIdleName(node, checker) ?? aboutEarlyUse(node, checker) ??
    aboutClock(node, checker) ??
    aboutBusyGetter(node, checker) ?? aboutAssignedCondition(node) ??
    aboutNearOverride(node, checker);
  return advice === undefined
    ? undefined
    : diagnosticAt(ts.isGetAccessor(node) ? node.name : node, "warning", advice);
}

function aboutIdleName(node: ts.Node, checker: ts.TypeChecker): string | undefined {
  const isAlone = node.parent !== undefined && ts.isExpressionStatement(node.parent);
  if (!isAlone || !(ts.isPropertyAccessExpression(node) || ts.isIdentifier(node))) return;
  if (checker.getTypeAtLocation(node).getCallSignatures().length === 0) return;
  return `This only names the method, and does not run it. To call it, add brackets: \`${node.getText()}()\`.`;
}

function aboutAssignedCondition(node: ts.Node): string | undefined {
  if (!ts.isBinaryExpression(node) || node.operatorToken.kind !== ts.SyntaxKind.EqualsToken) return;
  const { parent } = node;
  const isCondition = ts.isIfStatement(parent) || ts.isWhileStatement(parent) ||
    ts.isDoStatement(parent);
  if (!isCondition) return;
  const [left, right] = [node.left.getText(), node.right.getText()];
  return `One \`=\` assigns, so this condition changes \`${left}\`. To compare, write \`${left} === ${right}\`.`;
}

/** A new method whose name differs from an inherited one only by its capitals. */
function aboutNearOverride(node: ts.Node, checker: ts.TypeChecker): string | undefined {
  const member = node.parent;
  if (!ts.isIdentifier(node) || !ts.isMethodDeclaration(member) || !ts.isClassLike(member.parent)) {
    return;
  }
  const parent = parentTypeOf(member.parent, checker);
  const meant = parent?.getProperties().find(({ name }) =>
    name.toLowerCase() === node.text.toLowerCase()
  );
  if (member.name !== node || meant === undefined || parent!.getProperty(node.text)) return;
  return `\`${node.text}\` is a new method, and does not replace the inherited \`${meant.name}\`: capitals matter. ` +
    `To replace it, write \`override ${meant.name}\`.`;
}

function aboutEarlyUse(node: ts.Node, checker: ts.TypeChecker): string | undefined {
  if (!ts.isPropertyAccessExpression(node) || !FILLED_IN_LATER.includes(node.getText())) return;
  const around = ts.findAncestor(node, (it) => ts.isFunctionLike(it) || ts.isClassElement(it));
  if (
    around === undefined ||
    !(ts.isConstructorDeclaration(around) || ts.isPropertyDeclaration(around))
  ) return;
  if (!descendsFromOurs(checker.getTypeAtLocation(around.parent), "Actor")) return;
  return `While an actor is being built it is in no world, so \`${node.getText()}\` is not there yet. ` +
    "Override `onAdded` instead.";
}

function aboutClock(node: ts.Node, checker: ts.TypeChecker): string | undefined {
  const readsClock = (ts.isCallExpression(node) || ts.isNewExpression(node)) &&
    /^(Date\.now|new Date)\(\)$/.test(node.getText());
  // A program's clock is replayed with its answers.
  return readsClock && node.getSourceFile().statements.some((it) => isInAWorld(it, checker))
    ? "A rewind cannot repeat the clock. Count ticks instead: `this.world.ticks`."
    : undefined;
}

function aboutBusyGetter(node: ts.Node, checker: ts.TypeChecker): string | undefined {
  if (!ts.isGetAccessor(node) || !READ_BY_FRAMES.includes(node.name.getText())) return;
  const owner = checker.getTypeAtLocation(node.parent);
  if (!descendsFromOurs(owner, "Actor") && !descendsFromOurs(owner, "World")) return;
  const changes = nodesOf(node).some((it) =>
    ts.isPropertyAccessExpression(it) && it.expression.kind === ts.SyntaxKind.ThisKeyword &&
    (it.name.text === "random" || isAssignedTo(it))
  );
  return changes
    ? `\`${node.name.getText()}\` is read whenever the screen likes, so it should change nothing and use no luck. Do that in \`act\`.`
    : undefined;
}
