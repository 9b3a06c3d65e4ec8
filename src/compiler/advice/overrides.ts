import ts from "typescript";
import { hasModifier } from "../classes.ts";
import { isHiddenSymbol } from "./hidden_names.ts";
import { ownerOf, parentTypeOf } from "./syntax.ts";

/** An inherited member that a class has not replaced yet. */
export interface Overridable {
  readonly owner: string;
  /** As in `move(): void`. */
  readonly signature: string;
  readonly doc: string;
  readonly isAbstract: boolean;
  /** The lines of a first version, without indent. */
  readonly lines: readonly string[];
}

export interface OverrideMenu {
  readonly className: string;
  /** Where the class's closing brace is. */
  readonly closing: number;
  readonly members: readonly Overridable[];
}

/** What can be overridden in the class around a position, or else in the nearest class. */
export function overridesAt(
  file: ts.SourceFile,
  position: number,
  checker: ts.TypeChecker,
): OverrideMenu | undefined {
  const classes = file.statements.filter(ts.isClassDeclaration).filter((it) => it.heritageClauses);
  const node = classes.findLast((it) => it.getStart() <= position) ?? classes[0];
  const parent = node && parentTypeOf(node, checker);
  if (node?.name === undefined || parent === undefined) return undefined;
  const written = node.members.map((member) => member.name?.getText());
  const members = parent.getProperties()
    .filter(({ name }) => !written.includes(name))
    .flatMap((symbol) => {
      const member = describe(symbol, checker);
      return member && (member.isAbstract || !isHiddenSymbol(symbol, checker)) ? [member] : [];
    })
    .sort((a, b) => Number(b.isAbstract) - Number(a.isAbstract));
  return { className: node.name.text, closing: node.end - 1, members };
}

function describe(symbol: ts.Symbol, checker: ts.TypeChecker): Overridable | undefined {
  const member = symbol.declarations?.[0];
  if (!member || !(ts.isMethodDeclaration(member) || ts.isGetAccessor(member))) return undefined;
  if (hasModifier(member, ts.ModifierFlags.Private)) return undefined;
  const isGetter = ts.isGetAccessor(member);
  const parameters = member.parameters.map((it) => it.getText().replace(/^_/, "")).join(", ");
  const names = member.parameters.map((it) => it.name.getText().replace(/^_/, "")).join(", ");
  const result = checker.typeToString(checker.getSignatureFromDeclaration(member)!.getReturnType());
  const signature = `${isGetter ? "get " : ""}${symbol.name}(${parameters}): ${result}`;
  const isAbstract = hasModifier(member, ts.ModifierFlags.Abstract);
  const inherited = `super.${symbol.name}${isGetter ? "" : `(${names})`};`;
  const body = isAbstract ? "" : result === "void" ? inherited : `return ${inherited}`;
  const visibility = hasModifier(member, ts.ModifierFlags.Protected) ? "protected " : "";
  return {
    owner: ownerOf(member),
    signature,
    doc: ts.displayPartsToString(symbol.getDocumentationComment(checker)),
    isAbstract,
    lines: [`${visibility}override ${signature} {`, `  ${body}`, "}"],
  };
}
