import ts from "typescript";
import { InputError } from "../../core/input_error.ts";
import { untakenName } from "../../formats/untaken_name.ts";
import { isName } from "../advice/renaming.ts";
import { parentTypeOf } from "../advice/syntax.ts";
import { hasModifier, memberName } from "../classes.ts";
import { applyEdits, type Code, type Edit, fileNameFor, isTestFile } from "../code.ts";
import type { Compiler } from "../compiler.ts";
import { guestPathOf } from "../workspace.ts";
import type { MemberSketch, ParentsSketch, Sketch, TypeSketch } from "./sketch.ts";
import { addMember, fieldLines, insert, methodLines, type Owner, replace } from "./writing.ts";

/** The files with what a sketch itself says written in. What follows from it is for `repairs`. */
export function draw(code: Code, sketch: Sketch, compiler: Compiler): Code["files"] {
  const owners = compiler.open(code).filter((file) => !isTestFile(guestPathOf(file)))
    .flatMap(({ statements }) => statements.filter(isOwner));
  if (sketch.kind === "type") return { ...code.files, ...newFile(code, sketch, owners) };
  const owner = owners.find(({ name }) => name?.text === sketch.owner);
  if (owner === undefined) {
    throw new InputError(`\`${sketch.owner}\` is not at the top of a file. Change it in the code.`);
  }
  const edits = sketch.kind === "parents"
    ? [newParents(owner, sketch, owners)]
    : newMember(owner, sketch, compiler.checker);
  return applyEdits(code.files, edits);
}

function isOwner(node: ts.Node): node is Owner {
  return ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node) ||
    ts.isEnumDeclaration(node);
}

function requireName(name: string): void {
  if (isName(name)) return;
  throw new InputError(
    `“${name}” cannot be a name. Use letters, digits and _, and no word of the language.`,
  );
}

function newFile({ files }: Code, sketch: TypeSketch, owners: readonly Owner[]): Code["files"] {
  const name = sketch.name.replace(/\s*<.*>$/, "");
  requireName(name);
  if (owners.some((owner) => owner.name?.text === name)) {
    throw new InputError(`The project has a \`${name}\` already.`);
  }
  const taken = Object.keys(files).map((path) => path.toLowerCase());
  const path = untakenName(
    fileNameFor(name),
    (it) => taken.includes(it) || isTestFile(it),
    (number) => fileNameFor(name + number),
  );
  const parent = sketch.parent ? ` extends ${withTypeArguments(sketch.parent, owners)}` : "";
  return { [path]: `export ${sketch.form} ${sketch.name}${parent} {\n}\n` };
}

/** A generic parent gets the widest types that it allows. */
function withTypeArguments(name: string, owners: readonly Owner[]): string {
  const owner = owners.find((it) => it.name?.text === name);
  const parameters = owner && !ts.isEnumDeclaration(owner) ? owner.typeParameters ?? [] : [];
  const types = parameters.filter((it) => it.default === undefined)
    .map(({ constraint }) => constraint?.getText() ?? "unknown");
  return types.length > 0 ? `${name}<${types.join(", ")}>` : name;
}

function newParents(owner: Owner, sketch: ParentsSketch, owners: readonly Owner[]): Edit {
  if (ts.isEnumDeclaration(owner)) throw new InputError("An enum has no parent.");
  const present = (owner.heritageClauses ?? []).flatMap(({ types }) => [...types]);
  const clause = (keyword: string, names: readonly string[]): string => {
    const types = names.map((name) =>
      present.find(({ expression }) => expression.getText() === name)?.getText() ??
        withTypeArguments(name, owners)
    );
    return types.length > 0 ? ` ${keyword} ${types.join(", ")}` : "";
  };
  const parents = sketch.parent ? [sketch.parent] : [];
  const clauses = ts.isClassDeclaration(owner)
    ? clause("extends", parents) + clause("implements", sketch.interfaces)
    : clause("extends", [...parents, ...sketch.interfaces]);
  const brace = owner.getChildren().find(({ kind }) => kind === ts.SyntaxKind.OpenBraceToken)!;
  return replace(owner, owner.heritageClauses?.pos ?? brace.pos, brace.getStart(), `${clauses} `);
}

function newMember(owner: Owner, sketch: MemberSketch, checker: ts.TypeChecker): Edit[] {
  const { kind, name, parameters = "", visibility = "public", isStatic, isAbstract } = sketch;
  const isField = kind === "field";
  const type = sketch.type || (isField ? "number" : "void");
  requireName(name);
  if ([...owner.members].some((member) => memberName(member) === name)) {
    throw new InputError(`\`${sketch.owner}\` has a \`${name}\` already.`);
  }
  if (ts.isEnumDeclaration(owner)) {
    const { members } = owner;
    const lacksComma = members.length > 0 && !members.hasTrailingComma;
    const comma = lacksComma ? [insert(owner, members.end, ",")] : [];
    return [...comma, addMember(owner, [`${name},`], true)];
  }
  const signature = isField ? `${name}: ${type}` : `${name}(${parameters}): ${type}`;
  if (ts.isInterfaceDeclaration(owner)) return [addMember(owner, [`${signature};`], isField)];
  if (name === "constructor") {
    const heading = `constructor(${parameters})`;
    return [addMember(owner, methodLines(heading, "void"), false)];
  }
  const modifiers = [
    visibility !== "public" && visibility,
    isStatic && "static",
    isAbstract && "abstract",
  ]
    .map((word) => word ? `${word} ` : "").join("");
  const lines = isAbstract
    ? [`${modifiers}${signature};`]
    : isField
    ? fieldLines(modifiers + name, type)
    : methodLines(modifiers + signature, type, callOfParent(owner, sketch, checker));
  const keyword = owner.getChildren().find(({ kind }) => kind === ts.SyntaxKind.ClassKeyword)!;
  const becomesAbstract = isAbstract && !hasModifier(owner, ts.ModifierFlags.Abstract);
  return [
    ...becomesAbstract ? [insert(owner, keyword.getStart(), "abstract ")] : [],
    addMember(owner, lines, isField),
  ];
}

/** An override starts by doing what its parent does, so that drawing it changes nothing. */
function callOfParent(
  owner: ts.ClassDeclaration,
  { name, type, parameters = "", isStatic }: MemberSketch,
  checker: ts.TypeChecker,
): string | undefined {
  const inherited = parentTypeOf(owner, checker)?.getProperty(name)?.valueDeclaration;
  if (isStatic || !inherited || !ts.isMethodDeclaration(inherited) || !inherited.body) {
    return undefined;
  }
  const file = ts.createSourceFile("", `function f(${parameters}) {}`, ts.ScriptTarget.Latest);
  const names = (file.statements[0] as ts.FunctionDeclaration).parameters
    .slice(0, inherited.parameters.length).map((parameter) => parameter.name.getText(file));
  return `${type && type !== "void" ? "return " : ""}super.${name}(${names.join(", ")});`;
}
