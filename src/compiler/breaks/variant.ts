import ts from "typescript";

/** A solution with something changed. */
export interface Variant {
  readonly name: string;
  readonly source: string;
}

/** Text to put in place of a stretch of the solution. */
export interface Change {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function replace(node: ts.Node, text: string): Change {
  return { start: node.getStart(), end: node.end, text };
}

export function insert(position: number, text: string): Change {
  return { start: position, end: position, text };
}

/** A node's text with changes made inside it. They must not overlap. */
export function textWith(node: ts.Node, changes: readonly Change[]): string {
  const { text } = node.getSourceFile();
  let [written, copiedTo] = ["", ts.isSourceFile(node) ? 0 : node.getStart()];
  for (const change of changes.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    written += text.slice(copiedTo, change.start) + change.text;
    copiedTo = change.end;
  }
  return written + text.slice(copiedTo, node.end);
}

export function modifierOf(node: ts.Node, ...kinds: ts.SyntaxKind[]): ts.Modifier | undefined {
  const modifiers = ts.canHaveModifiers(node) ? ts.getModifiers(node) : undefined;
  return modifiers?.find(({ kind }) => kinds.includes(kind));
}

/** The nodes among these that stand for what a declaration declares, its own name included. */
export function mentionsOf(
  { name }: ts.NamedDeclaration,
  nodes: readonly ts.Node[],
  checker: ts.TypeChecker,
): ts.Node[] {
  const declaration = name!.parent;
  return nodes.filter(ts.isIdentifier).filter((node) => {
    if (node.text !== name!.getText()) return false;
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? checker.getShorthandAssignmentValueSymbol(node.parent)
      : checker.getSymbolAtLocation(node);
    return symbol?.declarations?.some((it) => it === declaration);
  });
}
