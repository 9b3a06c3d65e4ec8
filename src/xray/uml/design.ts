// "My design": a diagram that a learner keeps, as a file of their project.
import * as v from "valibot";
import { InputError } from "../../core/input_error.ts";
import type { Hierarchy } from "../hierarchy.ts";
import {
  type ClassInfo,
  GUEST_HOME,
  keyOf,
  type MemberInfo,
  type SourceIndex,
} from "../source_index.ts";
import { signatureOf, stereotypeOf, titleOf } from "./notation.ts";

export const DESIGN_FILE = "design.json";
const FORMAT = "heirloom-design";
const VERSION = 1;

const FLAG = v.optional(v.boolean(), false);
const PARAMETER = v.object({ name: v.string(), type: v.string(), isOptional: FLAG, isRest: FLAG });
const MEMBER = v.object({
  name: v.string(),
  kind: v.picklist(["field", "method", "getter", "setter", "constructor"]),
  visibility: v.picklist(["public", "protected", "private"]),
  isAbstract: FLAG,
  isStatic: FLAG,
  parameters: v.optional(v.array(PARAMETER), []),
  type: v.string(),
  holds: v.optional(
    v.object({ className: v.string(), multiplicity: v.picklist(["1", "0..1", "*"]) }),
  ),
});
const CLASS = v.object({
  name: v.string(),
  typeParameters: v.optional(v.array(v.string())),
  parent: v.optional(v.string()),
  interfaces: v.optional(v.array(v.string()), []),
  isAbstract: FLAG,
  isInterface: FLAG,
  isEnum: FLAG,
  members: v.optional(v.array(MEMBER), []),
});
const HEADING = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ format: v.literal(FORMAT), version: v.number() }),
);
const CONTENTS = v.object({ classes: v.array(CLASS) });

/** What a design does not have. */
const UNWRITTEN = {
  doc: "",
  span: { file: DESIGN_FILE, start: 0, end: 0 },
  isInternal: false,
  isBackground: false,
};

/** One way in which the code has left the design. Code is between backticks. */
export interface Departure {
  readonly className: string;
  readonly words: string;
}

export function ownClassesOf(hierarchy: Hierarchy): ClassInfo[] {
  return hierarchy.classes.filter(({ home }) => home === GUEST_HOME);
}

export function writeDesign(classes: readonly ClassInfo[]): string {
  const design = { format: FORMAT, version: VERSION, ...v.parse(CONTENTS, { classes }) };
  const isDefault = (key: string, value: unknown): boolean =>
    value === false || key !== "classes" && Array.isArray(value) && value.length === 0;
  return `${JSON.stringify(design, (key, it) => isDefault(key, it) ? undefined : it, 2)}\n`;
}

/** The design's classes, as if they were code. Throws an `InputError` if the text is no design. */
export function readDesign(text: string): SourceIndex {
  const heading = v.safeParse(HEADING, text);
  if (heading.success && heading.output.version > VERSION) {
    throw new InputError(`${DESIGN_FILE} is from a newer Heirloom.`);
  }
  if (!heading.success || !v.is(CONTENTS, heading.output)) {
    throw new InputError(`${DESIGN_FILE} is damaged, or is not a design that Heirloom kept.`);
  }
  const classes = v.parse(CONTENTS, heading.output).classes.map((info) => ({
    ...info,
    ...UNWRITTEN,
    home: GUEST_HOME,
    members: info.members.map((member) => (
      { ...member, ...UNWRITTEN, owner: info.name, id: `${info.name}.${keyOf(member)}` }
    )),
  }));
  return { classes, files: {}, sites: {} };
}

export function departuresFrom(
  design: readonly ClassInfo[],
  code: readonly ClassInfo[],
): Departure[] {
  return pairUp(design, code, ({ name }) => name).flatMap(([planned, written]) => {
    const className = (planned ?? written)!.name;
    const all = !planned
      ? [`\`${className}\` is not in the design.`]
      : !written
      ? [`\`${className}\` is in the design, but not in the code.`]
      : [...changeOf(headingOf(planned), headingOf(written)), ...memberChanges(planned, written)];
    return all.map((words) => ({ className, words }));
  });
}

function memberChanges(design: ClassInfo, code: ClassInfo): string[] {
  const owner = `\`${code.name}\``;
  const wordsFor = (member: MemberInfo): string =>
    code.isEnum ? member.name : [
      member.isStatic ? "static " : "",
      member.isAbstract && !code.isInterface ? "abstract " : "",
      // A design may have been kept without the marks of optional and rest parameters.
      signatureOf({
        ...member,
        parameters: member.parameters.map(({ name, type }) => ({ name, type })),
      }),
    ].join("");
  return pairUp(design.members, code.members, keyOf).flatMap(([planned, written]) => {
    if (!planned) return [`${owner} has gained \`${wordsFor(written!)}\`.`];
    if (!written) return [`${owner} lacks \`${wordsFor(planned)}\`.`];
    return changeOf(wordsFor(planned), wordsFor(written)).map((words) => `In ${owner}, ${words}`);
  });
}

function changeOf(planned: string, written: string): string[] {
  return planned === written ? [] : [`\`${planned}\` has become \`${written}\`.`];
}

function headingOf(info: ClassInfo): string {
  const { parent, interfaces } = info;
  return [
    stereotypeOf(info),
    titleOf(info),
    parent && `extends ${parent}`,
    interfaces.length > 0 && `implements ${interfaces.toSorted().join(", ")}`,
  ].filter(Boolean).join(" ");
}

/** Each key's item in the first list and in the second, where it has one. */
function pairUp<T>(
  first: readonly T[],
  second: readonly T[],
  key: (item: T) => string,
): [T | undefined, T | undefined][] {
  const [a, b] = [first, second].map((items) => new Map(items.map((item) => [key(item), item])));
  return [...new Set([...a.keys(), ...b.keys()])].map((name) => [a.get(name), b.get(name)]);
}
