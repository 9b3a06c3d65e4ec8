import ts from "typescript";
import {
  type ClassInfo,
  CONSTRUCTOR,
  GUEST_HOME,
  type Marks,
  type MemberInfo,
  type MemberKind,
  type Span,
} from "../xray/source_index.ts";
import { GUEST_FILE, pathOf } from "./program.ts";

type TypeDeclaration = ts.ClassDeclaration | ts.InterfaceDeclaration;

/** Describes the classes and interfaces that a file declares. */
export function classesIn(file: ts.SourceFile, checker: ts.TypeChecker): ClassInfo[] {
  return file.statements
    .filter((node) => ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node))
    .filter((node) => node.name !== undefined)
    .map((node) => describeClass(node, checker));
}

export function spanOf(node: ts.Node, withDoc = false): Span {
  const file = node.getSourceFile();
  return { file: pathOf(file), start: node.getStart(file, withDoc), end: node.end };
}

export function hasModifier(node: ts.Declaration, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flag) !== 0;
}

export function marksOf(node: ts.Node): Marks {
  const tags = ts.getJSDocTags(node).map(({ tagName }) => tagName.text);
  return {
    isInternal: tags.includes("internal"),
    isDeprecated: tags.includes("deprecated"),
    isBackground: tags.includes("background"),
  };
}

export function memberName(member: ts.NamedDeclaration): string {
  return member.name?.getText() ?? CONSTRUCTOR;
}

/** The names after `extends` or `implements`. */
export function supertypes(node: TypeDeclaration, keyword: ts.SyntaxKind): string[] {
  const clause = node.heritageClauses?.find(({ token }) => token === keyword);
  return clause?.types.map((type) => type.expression.getText()) ?? [];
}

function describeClass(node: TypeDeclaration, checker: ts.TypeChecker): ClassInfo {
  const name = node.name!.text;
  const declarations = [...node.members].flatMap((member): ts.NamedDeclaration[] => {
    if (!ts.isConstructorDeclaration(member)) return [member];
    return [
      ...member.parameters.filter((p) => ts.isParameterPropertyDeclaration(p, member)),
      member,
    ];
  });
  return {
    name,
    home: homeOf(pathOf(node.getSourceFile())),
    parent: supertypes(node, ts.SyntaxKind.ExtendsKeyword)[0],
    interfaces: supertypes(node, ts.SyntaxKind.ImplementsKeyword),
    isAbstract: hasModifier(node, ts.ModifierFlags.Abstract),
    isInterface: ts.isInterfaceDeclaration(node),
    ...marksOf(node),
    doc: docOf(node),
    span: spanOf(node, true),
    members: declarations.flatMap((member) => describeMember(name, member, checker) ?? []),
  };
}

function homeOf(path: string): string {
  if (path === GUEST_FILE) return GUEST_HOME;
  const [folder, world] = path.split("/");
  return folder === "worlds" ? world : folder;
}

function describeMember(
  owner: string,
  node: ts.NamedDeclaration,
  checker: ts.TypeChecker,
): MemberInfo | undefined {
  const kind = kindOf(node);
  if (kind === undefined) return undefined;
  const name = memberName(node);
  const isSignature = ts.isInterfaceDeclaration(node.parent) && kind !== "field";
  return {
    id: `${owner}.${name}`,
    owner,
    name,
    kind,
    visibility: hasModifier(node, ts.ModifierFlags.Private)
      ? "private"
      : hasModifier(node, ts.ModifierFlags.Protected)
      ? "protected"
      : "public",
    isAbstract: isSignature || hasModifier(node, ts.ModifierFlags.Abstract),
    isStatic: hasModifier(node, ts.ModifierFlags.Static),
    parameters: (ts.isFunctionLike(node) ? node.parameters : []).map((parameter) => ({
      name: parameter.name.getText().replace(/^_/, ""),
      type: typeOf(parameter, checker),
    })),
    type: kind === "constructor" ? "" : typeOf(node, checker),
    ...marksOf(node),
    doc: docOf(node),
    span: spanOf(node, true),
    holds: kind === "field" ? heldBy(checker.getTypeAtLocation(node), checker) : undefined,
  };
}

function kindOf(node: ts.Node): MemberKind | undefined {
  if (ts.isConstructorDeclaration(node)) return "constructor";
  if (ts.isMethodDeclaration(node) || ts.isMethodSignature(node)) return "method";
  if (ts.isGetAccessor(node)) return "getter";
  if (ts.isSetAccessor(node)) return "setter";
  const isField = ts.isPropertyDeclaration(node) || ts.isPropertySignature(node);
  return isField || ts.isParameter(node) ? "field" : undefined;
}

/** The type as written, or else as the compiler infers it. */
function typeOf(node: ts.Declaration, checker: ts.TypeChecker): string {
  const written = (node as ts.ParameterDeclaration).type;
  if (written !== undefined) return written.getText().replace(/\s+/g, " ");
  const type = ts.isFunctionLike(node)
    ? checker.getSignatureFromDeclaration(node)!.getReturnType()
    : checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(node));
  return checker.typeToString(type);
}

function heldBy(declared: ts.Type, checker: ts.TypeChecker): MemberInfo["holds"] {
  const present = checker.getNonNullableType(declared);
  const type = present.isTypeParameter() ? present.getConstraint() ?? present : present;
  const symbol = type.getSymbol();
  const file = symbol?.declarations?.[0]?.getSourceFile();
  if (symbol === undefined || file === undefined) return undefined;
  const isMap = marksOf(symbol.declarations![0]).isBackground &&
    type.getProperty("at") !== undefined;
  if (!file.isDeclarationFile && !isMap) {
    return { className: symbol.name, multiplicity: present === declared ? "1" : "0..1" };
  }
  // A collection, or one of core's maps: its last type argument is what it holds.
  const element = (type as ts.TypeReference).typeArguments?.at(-1);
  const held = element && heldBy(element, checker);
  return held && { className: held.className, multiplicity: "*" };
}

function docOf(node: ts.Node): string {
  const doc = ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc);
  if (doc?.parent !== node) return "";
  return (ts.getTextOfJSDocComment(doc.comment) ?? "").replace(/\s+/g, " ");
}
