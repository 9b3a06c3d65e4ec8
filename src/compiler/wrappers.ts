import ts from "typescript";

/** Collects text to go around nodes of one file, then writes the file out with it in place. */
export class Wrappers {
  private readonly around = new Map<ts.Node, { before: string; after: string }>();

  constructor(private readonly file: ts.SourceFile) {}

  /** A later wrapper goes inside an earlier one. */
  wrap(node: ts.Node, before: string, after = ""): void {
    const outer = this.around.get(node) ?? { before: "", after: "" };
    this.around.set(node, { before: outer.before + before, after: after + outer.after });
  }

  toString(): string {
    let written = "";
    let copiedTo = 0;
    const insert = (position: number, text: string): void => {
      written += this.file.text.slice(copiedTo, position) + text;
      copiedTo = position;
    };
    const visit = (node: ts.Node): void => {
      const wrapper = this.around.get(node);
      if (wrapper) insert(node.getStart(), wrapper.before);
      if (ts.isClassDeclaration(node)) {
        node.getChildren().filter((it) => !ts.isJSDoc(it)).forEach(visit);
      } else if (node.kind === ts.SyntaxKind.SyntaxList) node.getChildren().forEach(visit);
      else ts.forEachChild(node, visit);
      if (wrapper) insert(node.end, wrapper.after);
    };
    visit(this.file);
    return written + this.file.text.slice(copiedTo);
  }
}
