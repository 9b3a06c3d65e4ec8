import ts from "typescript";
import { marksOf } from "../classes.ts";
import { isGuestNode, originalOf } from "../workspace.ts";
import { inheritedVersionOf } from "./syntax.ts";

/** Whether the editor keeps a name to itself: one of ours that is `@internal`. */
export function isHiddenSymbol(symbol: ts.Symbol, checker: ts.TypeChecker): boolean {
  const declaration = originalOf(symbol, checker).declarations?.[0];
  if (declaration === undefined || isGuestNode(declaration)) return false;
  return isMarked(declaration, checker);
}

/** An override is hidden along with what it overrides. */
function isMarked(declaration: ts.Declaration, checker: ts.TypeChecker): boolean {
  if (marksOf(declaration).isInternal) return true;
  const inherited = ts.isClassElement(declaration) && inheritedVersionOf(declaration, checker);
  return inherited ? isMarked(inherited, checker) : false;
}
