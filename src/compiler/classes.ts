import ts from "typescript";
import {
  type ClassInfo,
  CONSTRUCTOR,
  GUEST_HOME,
  keyOf,
  type Marks,
  type MemberInfo,
  type MemberKind,
  type Span,
} from "../xray/source_index.ts";
import { type ClassNamer, type TypeDeclaration, typesIn } from "./class_namer.ts";
import { isGuestNode, pathOf } from "./workspace.ts";

/** Describes the classes, interfaces and enums that a file declares. */
export function classesIn(file: ts.SourceFile, namer: ClassNamer): ClassInfo[] {
  return typesIn(file).map((node) => describeClass(node, namer));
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
    isBackground: tags.includes("background"),
  };
}

/**
 * Whether a node is the getter or setter of a property that we have marked `@field`, such as `x`.
 * Such a property is used like a field, so the X-ray and the diagrams show it as one.
 */
export function actsAsField(node: ts.Node): boolean {
  if (!ts.isAccessor(node) || isGuestNode(node) || !ts.isClassLike(node.parent)) return false;
  return node.parent.members.some((member) =>
    memberName(member) === memberName(node) &&
    ts.getJSDocTags(member).some(({ tagName }) => tagName.text === "field")
  );
}

export function memberName(member: ts.NamedDeclaration): string {
  return member.name?.getText() ?? CONSTRUCTOR;
}

/** The function that a field or variable is given where it is declared, if it is given one. */
export function functionIn(node: ts.Node): ts.ArrowFunction | ts.FunctionExpression | undefined {
  const value = ts.isPropertyDeclaration(node) || ts.isVariableDeclaration(node)
    ? node.initializer
    : undefined;
  return value && (ts.isArrowFunction(value) || ts.isFunctionExpression(value)) ? value : undefined;
}

/** The types after `extends` or `implements`. */
export function supertypes(node: TypeDeclaration, keyword: ts.SyntaxKind): ts.Expression[] {
  const clauses = ts.isEnumDeclaration(node) ? undefined : node.heritageClauses;
  return clauses?.find(({ token }) => token === keyword)?.types.map((it) => it.expression) ?? [];
}

function describeClass(node: TypeDeclaration, namer: ClassNamer): ClassInfo {
  const name = node.name!.text;
  const namesAfter = (keyword: ts.SyntaxKind): string[] =>
    supertypes(node, keyword).map((it) =>
      namer.nameOf(namer.checker.getSymbolAtLocation(it)) ?? it.getText()
    );
  const [parent, ...moreParents] = namesAfter(ts.SyntaxKind.ExtendsKeyword);
  const declarations = [...node.members].flatMap((member): ts.NamedDeclaration[] => {
    if (!ts.isConstructorDeclaration(member)) return [member];
    return [
      ...member.parameters.filter((p) => ts.isParameterPropertyDeclaration(p, member)),
      member,
    ];
  });
  return {
    name,
    home: homeOf(node),
    parent,
    interfaces: [...moreParents, ...namesAfter(ts.SyntaxKind.ImplementsKeyword)],
    isAbstract: hasModifier(node, ts.ModifierFlags.Abstract),
    isInterface: ts.isInterfaceDeclaration(node),
    isEnum: ts.isEnumDeclaration(node) || undefined,
    typeParameters: ts.isEnumDeclaration(node)
      ? undefined
      : node.typeParameters?.map((it) => it.getText()),
    ...marksOf(node),
    doc: docOf(node),
    span: spanOf(node, true),
    members: declarations.flatMap((member) => describeMember(name, member, namer) ?? []),
  };
}

function homeOf(node: ts.Node): string {
  if (isGuestNode(node)) return GUEST_HOME;
  const [folder, world] = pathOf(node.getSourceFile()).split("/");
  return folder === "worlds" ? world : folder;
}

function describeMember(
  owner: string,
  node: ts.NamedDeclaration,
  namer: ClassNamer,
): MemberInfo | undefined {
  const { checker } = namer;
  const kind = kindOf(node);
  if (kind === undefined) return undefined;
  const name = memberName(node);
  const isSignature = ts.isInterfaceDeclaration(node.parent) && kind !== "field";
  return {
    id: `${owner}.${keyOf({ kind, name })}`,
    owner,
    name,
    kind,
    visibility: name.startsWith("#") || hasModifier(node, ts.ModifierFlags.Private)
      ? "private"
      : hasModifier(node, ts.ModifierFlags.Protected)
      ? "protected"
      : "public",
    isAbstract: isSignature || hasModifier(node, ts.ModifierFlags.Abstract),
    isStatic: ts.isEnumMember(node) || hasModifier(node, ts.ModifierFlags.Static),
    holdsFunction: functionIn(node) && true,
    ...isGuestNode(node) ? factsForMarking(node, namer) : {},
    value: ts.isEnumMember(node) ? JSON.stringify(checker.getConstantValue(node)) : undefined,
    parameters: (ts.isFunctionLike(node) ? node.parameters : []).map((parameter) => ({
      name: parameter.name.getText().replace(/^_/, ""),
      type: typeOf(parameter, checker),
      isOptional: (parameter.questionToken ?? parameter.initializer) && true,
      isRest: parameter.dotDotDotToken && true,
    })),
    type: kind === "constructor" ? "" : typeOf(node, checker),
    ...marksOf(node),
    doc: docOf(node),
    span: spanOf(node, true),
    holds: kind === "field" && !ts.isEnumMember(node)
      ? heldBy(checker.getTypeAtLocation(node), namer)
      : undefined,
  };
}

function factsForMarking(
  node: ts.NamedDeclaration,
  namer: ClassNamer,
): Pick<MemberInfo, "isOverride" | "takes"> {
  const first = (ts.isFunctionLike(node) ? node : functionIn(node))?.parameters[0];
  return {
    isOverride: hasModifier(node, ts.ModifierFlags.Override) || undefined,
    takes: first && heldBy(namer.checker.getTypeAtLocation(first), namer)?.className,
  };
}

function kindOf(node: ts.Node): MemberKind | undefined {
  if (ts.isConstructorDeclaration(node)) return "constructor";
  if (ts.isMethodDeclaration(node) || ts.isMethodSignature(node)) return "method";
  if (actsAsField(node)) return ts.isGetAccessor(node) ? "field" : undefined;
  if (ts.isGetAccessor(node)) return "getter";
  if (ts.isSetAccessor(node)) return "setter";
  const isField = ts.isPropertyDeclaration(node) || ts.isPropertySignature(node);
  return isField || ts.isParameter(node) || ts.isEnumMember(node) ? "field" : undefined;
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

function heldBy(declared: ts.Type, namer: ClassNamer): MemberInfo["holds"] {
  const { checker } = namer;
  const present = checker.getNonNullableType(declared);
  const type = present.isTypeParameter() ? present.getConstraint() ?? present : present;
  const symbol = type.getSymbol();
  const indexed = type.isClass() || type.flags & ts.TypeFlags.StringLike
    ? undefined
    : type.getStringIndexType();
  // Only one level is followed, because such a type may hold itself.
  if (indexed && !indexed.getStringIndexType()) {
    const held = heldBy(indexed, namer);
    return held && { className: held.className, multiplicity: "*" };
  }
  const file = symbol?.declarations?.[0]?.getSourceFile();
  if (symbol === undefined || file === undefined) return undefined;
  const isMap = marksOf(symbol.declarations![0]).isBackground &&
    type.getProperty("at") !== undefined;
  if (!file.isDeclarationFile && !isMap) {
    return { className: namer.nameOf(symbol)!, multiplicity: present === declared ? "1" : "0..1" };
  }
  // A collection, or one of core's maps: its last type argument is what it holds.
  const element = (type as ts.TypeReference).typeArguments?.at(-1);
  const held = element && heldBy(element, namer);
  return held && { className: held.className, multiplicity: "*" };
}

function docOf(node: ts.Node): string {
  const doc = ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc);
  if (doc?.parent !== node) return "";
  return (ts.getTextOfJSDocComment(doc.comment) ?? "").replace(/\s+/g, " ");
}
