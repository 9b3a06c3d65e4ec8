import ts from "typescript";
import type { Edit } from "../code.ts";
import { guestPathOf } from "../workspace.ts";

export type Owner = ts.ClassDeclaration | ts.InterfaceDeclaration | ts.EnumDeclaration;

const INDENT = "  ";
const FIRST_VALUES: readonly (readonly [RegExp, string])[] = [
  [/\| undefined$|^unknown$/, "undefined"],
  [/\| null$/, "null"],
  [/^number$/, "0"],
  [/^string$/, `""`],
  [/^boolean$/, "false"],
  [/^[^=]*\[\]$|^Array<.*>$/, "[]"],
  [/^Map<.*>$/, "new Map()"],
  [/^Set<.*>$/, "new Set()"],
];

export function replace(node: ts.Node, start: number, end: number, text: string): Edit {
  return { file: guestPathOf(node), start, end, text };
}

export function insert(node: ts.Node, at: number, text: string): Edit {
  return replace(node, at, at, text);
}

/** A field that has a first value, if its type has an obvious one. */
export function fieldLines(start: string, type: string): string[] {
  const value = firstValueOf(type);
  if (value !== undefined) return [`${start}: ${type} = ${value};`];
  // The language allows no `!` on a static field, and asks for no value there either.
  return /\bstatic /.test(start)
    ? [`${start}: ${type}; // To do: give it a value.`]
    : [`${start}!: ${type}; // To do: give it a value, and remove the "!".`];
}

/** A method with the least body that compiles. */
export function methodLines(heading: string, result: string, statement?: string): string[] {
  const value = firstValueOf(result);
  const least = result === "void"
    ? []
    : [value === undefined ? `throw new Error("Not written yet.");` : `return ${value};`];
  const body = ["// To do.", ...statement ? [statement] : least];
  return [`${heading} {`, ...body.map((line) => INDENT + line), "}"];
}

/** Puts a field after the other fields, and anything else last. */
export function addMember(owner: Owner, lines: readonly string[], isField: boolean): Edit {
  const { text } = owner.getSourceFile();
  const members: readonly ts.Node[] = owner.members;
  const block = lines.map((line) => `\n${INDENT}${line}`).join("");
  const closing = owner.end - 1;
  const isTight = !ts.isClassDeclaration(owner);
  if (isField && members.length > 0 && !ts.isEnumDeclaration(owner)) {
    const last = members.findLast((it) =>
      ts.isPropertyDeclaration(it) || ts.isPropertySignature(it)
    );
    const after = last?.end ?? owner.members.pos;
    const at = ts.getTrailingCommentRanges(text, after)?.at(-1)?.end ?? after;
    const needsBreak = !(last || isTight) || !/^ *\n/.test(text.slice(at));
    return insert(owner, at, block + (needsBreak ? "\n" : ""));
  }
  const end = text.slice(0, closing).trimEnd().length;
  const gap = members.length > 0 && !isTight ? "\n" : "";
  return replace(owner, end, closing, `${gap}${block}\n`);
}

function firstValueOf(type: string): string | undefined {
  return FIRST_VALUES.find(([pattern]) => pattern.test(type))?.[1];
}
