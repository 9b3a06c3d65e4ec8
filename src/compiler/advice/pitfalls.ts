import ts from "typescript";
import type { Remark } from "./remark.ts";
import { remarkAt } from "./syntax.ts";

const FILLED_IN_LATER = ["this.world", "this.random"];

/** Warns if a node compiles but will not do what a learner hopes in one of our worlds. */
export function pitfallAt(node: ts.Node): Remark | undefined {
  if (!ts.isPropertyAccessExpression(node)) return undefined;
  const text = `${node.expression.getText()}.${node.name.text}`;
  if (text === "Math.random") {
    return remarkAt(
      node,
      "warning",
      "A rewind cannot repeat this. An actor's own luck can be repeated: `this.random.next()`.",
    );
  }
  if (!FILLED_IN_LATER.includes(text) || !runsWhileBuilding(node)) return undefined;
  return remarkAt(
    node,
    "warning",
    `While an actor is being built it is in no world, so \`${text}\` is not there yet. ` +
      "Override `onAdded` instead.",
  );
}

function runsWhileBuilding(node: ts.Node): boolean {
  const around = ts.findAncestor(node, (it) => ts.isFunctionLike(it) || ts.isClassElement(it));
  if (around === undefined || !ts.isClassLike(around.parent)) return false;
  const hasParent = around.parent.heritageClauses !== undefined;
  return hasParent && (ts.isConstructorDeclaration(around) || ts.isPropertyDeclaration(around));
}
