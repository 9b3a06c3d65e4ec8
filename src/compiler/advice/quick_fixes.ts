import ts from "typescript";
import { GUEST_FOLDER } from "../code.ts";
import type { Complaint } from "../compiler.ts";
import { guestPathOf, type Workspace } from "../workspace.ts";
import type { Diagnostic } from "./diagnostic.ts";
import { nodeAt } from "./syntax.ts";

const FORMAT = { ...ts.getDefaultFormatCodeSettings(), indentSize: 2, tabSize: 2 };

/** Which of the compiler's own fixes is the plain one, by its description, and what we call it. */
type Choice = readonly [description: RegExp, title: string];

const ADD_OVERRIDE: Choice = [/^Add 'override'/, "Add `override`"];
const RESPELL: Choice = [/^Change spelling to '(.+)'/, "Change it to `$1`"];
const WRITE_MEMBERS: Choice = [/^Implement /, "Write the missing members"];

/** By the compiler's number for each complaint. */
const CHOICES: Readonly<Record<number, Choice>> = {
  1308: [/^Add async/, "Add `async`"],
  2420: WRITE_MEMBERS,
  2515: WRITE_MEMBERS,
  2551: RESPELL,
  2552: RESPELL,
  2654: WRITE_MEMBERS,
  2655: WRITE_MEMBERS,
  2662: [/^Add '(.+)' to unresolved/, "Add `$1`"],
  2663: [/^Add '(.+)' to unresolved/, "Add `$1`"],
  4112: [/^Remove 'override'/, "Remove `override`"],
  4114: ADD_OVERRIDE,
  4115: ADD_OVERRIDE,
  4116: ADD_OVERRIDE,
  4117: RESPELL,
};

const NO_FIRST_VALUE = 2564;
const FIRST_VALUES: readonly (readonly [type: RegExp, value: string])[] = [
  [/^number$/, "0"],
  [/^string$/, '""'],
  [/^boolean$/, "false"],
  [/^[\w<>]+\[\]$/, "[]"],
];

/** The one plain way to answer a complaint, if there is one. */
export function quickFixFor(
  { code, file, start, end }: Complaint,
  workspace: Workspace,
): Diagnostic["fix"] {
  if (code === NO_FIRST_VALUE) return firstValueFor(workspace.file(GUEST_FOLDER + file), start);
  if (!(code in CHOICES)) return undefined;
  const [wanted, title] = CHOICES[code];
  const fileName = `/${GUEST_FOLDER}${file}`;
  const fix = workspace.service.getCodeFixesAtPosition(fileName, start, end, [code], FORMAT, {})
    .find(({ description }) => wanted.test(description));
  if (fix === undefined || fix.changes.some((it) => it.fileName !== fileName)) return undefined;
  const edits = fix.changes.flatMap(({ textChanges }) => textChanges)
    .map(({ span, newText: text }) => ({
      file,
      start: span.start,
      end: span.start + span.length,
      text,
    }));
  // The compiler writes imports that Deno cannot follow.
  if (edits.some(({ text }) => /\bimport\b/.test(text))) return undefined;
  return { title: title.replace("$1", wanted.exec(fix.description)![1]), edits };
}

function firstValueFor(source: ts.SourceFile, position: number): Diagnostic["fix"] {
  const type = ts.findAncestor(nodeAt(source, position + 1), ts.isPropertyDeclaration)?.type;
  const [, value] = FIRST_VALUES.find(([pattern]) => pattern.test(type?.getText() ?? "")) ?? [];
  if (type === undefined || value === undefined) return undefined;
  const edit = { file: guestPathOf(source), start: type.end, end: type.end, text: ` = ${value}` };
  return { title: `Start it at \`${value}\``, edits: [edit] };
}
