import ts from "typescript";
import { inheritedVersionOf, parentTypeOf } from "../advice/syntax.ts";
import { hasModifier } from "../classes.ts";
import type { Edit } from "../code.ts";
import { addMember, fieldLines, insert, methodLines, replace } from "./writing.ts";

const IN_FULL = ts.TypeFormatFlags.NoTruncation;

/** The edits that a class needs next, now that something above it or in it has changed. */
export function repairsFor(owner: ts.ClassDeclaration, checker: ts.TypeChecker): Edit[] {
  const edits = owner.members.flatMap((member) =>
    ts.isConstructorDeclaration(member)
      ? callOfSuper(member, owner)
      : markOfOverride(member, checker)
  );
  return edits.length > 0 ? edits : nextMissingMember(owner, checker);
}

function markOfOverride(member: ts.ClassElement, checker: ts.TypeChecker): Edit[] {
  if (member.name === undefined || !ts.canHaveModifiers(member)) return [];
  const modifiers = ts.getModifiers(member) ?? [];
  const mark = modifiers.find(({ kind }) => kind === ts.SyntaxKind.OverrideKeyword);
  const overrides = inheritedVersionOf(member, checker) !== undefined;
  if (mark) return overrides ? [] : [replace(member, mark.getStart(), mark.end + 1, "")];
  if (!overrides) return [];
  const { ReadonlyKeyword, AsyncKeyword, GetKeyword, SetKeyword } = ts.SyntaxKind;
  const next = [...modifiers, ...member.getChildren()]
    .find(({ kind }) => [ReadonlyKeyword, AsyncKeyword, GetKeyword, SetKeyword].includes(kind));
  return [insert(member, (next ?? member.name).getStart(), "override ")];
}

function callOfSuper({ body }: ts.ConstructorDeclaration, owner: ts.ClassDeclaration): Edit[] {
  if (body === undefined) return [];
  const call = body.statements.find((statement) => /^super\s*\(/.test(statement.getText()));
  const hasParent = owner.heritageClauses?.[0].token === ts.SyntaxKind.ExtendsKeyword;
  if (call) return hasParent ? [] : [replace(owner, call.pos, call.end, "")];
  return hasParent ? [insert(owner, body.statements.pos, "\n    super();")] : [];
}

/** One at a time, because each goes in where the last has left off. */
function nextMissingMember(owner: ts.ClassDeclaration, checker: ts.TypeChecker): Edit[] {
  const own = checker.getTypeAtLocation(owner);
  const isAbstract = hasModifier(owner, ts.ModifierFlags.Abstract);
  const unwritten = isAbstract ? [] : parentTypeOf(owner, checker)?.getProperties().filter(
    ({ name }) => {
      const nearest = own.getProperty(name)?.valueDeclaration;
      return nearest && nearest.parent !== owner && hasModifier(nearest, ts.ModifierFlags.Abstract);
    },
  ) ?? [];
  const promised = (owner.heritageClauses ?? [])
    .filter(({ token }) => token === ts.SyntaxKind.ImplementsKeyword)
    .flatMap(({ types }) => types.flatMap((it) => checker.getTypeAtLocation(it).getProperties()))
    .filter(({ name, flags }) => !(flags & ts.SymbolFlags.Optional) && !own.getProperty(name));
  const [missing] = [...unwritten, ...promised];
  if (missing?.valueDeclaration === undefined) return [];
  const { name, valueDeclaration: declared } = missing;
  const start = hasModifier(declared, ts.ModifierFlags.Protected) ? "protected " : "";
  const type = checker.getTypeOfSymbol(missing);
  const words = (it: ts.Type): string => checker.typeToString(it, undefined, IN_FULL);
  if (missing.flags & ts.SymbolFlags.Accessor) {
    return [
      addMember(owner, methodLines(`${start}get ${name}(): ${words(type)}`, words(type)), false),
    ];
  }
  if (!(missing.flags & ts.SymbolFlags.Method)) {
    return [addMember(owner, fieldLines(start + name, words(type)), true)];
  }
  const [signature] = type.getCallSignatures();
  const heading = start + name + checker.signatureToString(signature, undefined, IN_FULL);
  const lines = isAbstract
    ? [`abstract ${heading};`]
    : methodLines(heading, words(signature.getReturnType()));
  return [addMember(owner, lines, false)];
}
