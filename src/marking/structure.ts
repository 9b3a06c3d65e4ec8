import type { ClassInfo, MemberInfo } from "../xray/source_index.ts";
import { type Compiled, type Construct, CONSTRUCTS } from "../compiler/advice/diagnostic.ts";

/**
 * Gives what is there instead, or undefined if the claim holds. The lineage is the subject and
 * those of its ancestors that the learner wrote, nearest first.
 */
type Test = (
  subject: ClassInfo,
  words: readonly string[],
  lineage: readonly ClassInfo[],
) => string | undefined;

const NAMES = String.raw`(\w+(?:, \w+)*)`;
const ABOUT_CODE = new RegExp(`^The code has no (${CONSTRUCTS.join("|")})$`);

/** What can be claimed of a learner's class. Each pattern follows the class's name. */
const FORMS: readonly (readonly [pattern: string, test: Test])[] = [
  [String.raw` extends (\w+)`, ({ parent }, [wanted]) => {
    return parent === wanted ? undefined : `It extends ${parent ? `\`${parent}\`` : "nothing"}.`;
  }],
  [String.raw` descends from (\w+)`, (_, [wanted], lineage) => {
    const { name, parent } = lineage.at(-1)!;
    if (parent === wanted) return undefined;
    if (name === wanted) return `It extends a \`${name}\` of your own, and not Heirloom's.`;
    return `It extends ${parent ? `\`${parent}\`` : "nothing"}.`;
  }],
  [" is empty", (subject) => {
    return subject.members.length === 0 ? undefined : `It declares ${listOf(namesIn(subject))}.`;
  }],
  [` overrides only ${NAMES}`, (_, [names], lineage) => {
    const extra = overridesIn(lineage).filter((name) => !names.split(", ").includes(name));
    return extra.length === 0 ? undefined : `It also overrides ${listOf(extra)}.`;
  }],
  [` overrides ${NAMES}`, (_, [names], lineage) => {
    const missing = names.split(", ").filter((name) => !overridesIn(lineage).includes(name));
    return missing.length === 0 ? undefined : `It has no ${listOf(missing)} of its own.`;
  }],
  [` leaves ${NAMES} alone`, (_, [names], lineage) => {
    const found = names.split(", ").filter((name) => overridesIn(lineage).includes(name));
    return found.length === 0 ? undefined : `It has its own ${listOf(found)}.`;
  }],
  [String.raw` implements (\w+)`, ({ interfaces }, [wanted]) => {
    return interfaces.includes(wanted) ? undefined : `It implements ${listOf(interfaces)}.`;
  }],
  [" is (not )?abstract", ({ isAbstract }, [not]) => {
    return isAbstract === !not ? undefined : `It is ${isAbstract ? "" : "not "}abstract.`;
  }],
  [` declares only ${NAMES}`, (subject, [names]) => {
    const extra = namesIn(subject).filter((name) => !names.split(", ").includes(name));
    return extra.length === 0 ? undefined : `It also declares ${listOf(extra)}.`;
  }],
  [` declares ${NAMES}`, (subject, [names]) => {
    const missing = names.split(", ").filter((name) => !namesIn(subject).includes(name));
    return missing.length === 0 ? undefined : `It has no ${listOf(missing)} of its own.`;
  }],
  [` does not declare ${NAMES}`, (subject, [names]) => {
    const found = names.split(", ").filter((name) => namesIn(subject).includes(name));
    return found.length === 0 ? undefined : `It has its own ${listOf(found)}.`;
  }],
  [String.raw`\.(\w+) is (public|protected|private|abstract)`, (subject, [name, wanted]) => {
    const member = memberOf(subject, name);
    if (member === undefined) return `It has no \`${name}\` of its own.`;
    if (wanted === "abstract") return member.isAbstract ? undefined : "It has a body.";
    return member.visibility === wanted ? undefined : `It is ${member.visibility}.`;
  }],
  [String.raw`\.(\w+) has type (.+)`, (subject, [name, wanted]) => {
    const { type, holds } = memberOf(subject, name) ?? {};
    if (type === undefined) return `It has no \`${name}\` of its own.`;
    const isAlias = holds?.className === wanted && holds.multiplicity === "1";
    return plainForm(type) === plainForm(wanted) || isAlias
      ? undefined
      : `Its type is \`${type}\`.`;
  }],
  [String.raw`\.(\w+) takes an? (\w+)`, (subject, [name, wanted]) => {
    const member = memberOf(subject, name);
    if (member === undefined) return `It has no \`${name}\` of its own.`;
    if (member.takes === wanted) return undefined;
    const type = member.parameters[0]?.type ?? member.takes;
    return `It takes ${type ? `\`${type}\`` : "something else"}.`;
  }],
  [String.raw` holds (?:an? |(many) )(\w+)`, ({ members }, [many, wanted]) => {
    const isHeld = members.some(({ holds }) =>
      holds?.className === wanted && (holds.multiplicity === "*") === Boolean(many)
    );
    return isHeld ? undefined : `No field has the type \`${wanted}${many ? "[]" : ""}\`.`;
  }],
];

/** A type with its choices in order. An arrow function counts as a method, by what it returns. */
function plainForm(type: string): string {
  return type.replace(/^\(.*?\) => /, "").split("|").map((it) => it.trim()).sort().join("|");
}

export function isStructureClaim(claim: string): boolean {
  return ABOUT_CODE.test(claim) || parse(claim) !== undefined;
}

/** What a learner's file has instead of what is claimed, or undefined if the claim holds. */
export function violationInStructure(claim: string, compiled: Compiled): string | undefined {
  const construct = ABOUT_CODE.exec(claim)?.[1] as Construct | undefined;
  if (construct) return compiled.constructs.includes(construct) ? "It has one." : undefined;
  const { name, test, words } = parse(claim)!;
  const lineage = lineageOf(name, compiled.program.index.classes);
  if (lineage.length === 0) return `There is no class called \`${name}\`.`;
  return test(lineage[0], words, lineage);
}

function lineageOf(name: string | undefined, classes: readonly ClassInfo[]): ClassInfo[] {
  const found = classes.find((info) => info.name === name);
  return found ? [found, ...lineageOf(found.parent, classes.filter((it) => it !== found))] : [];
}

/** A constant may share its name with a field, and the field is then what is meant. */
function memberOf({ members }: ClassInfo, name: string): MemberInfo | undefined {
  const named = members.filter((member) => member.name === name);
  return named.find(({ isStatic }) => !isStatic) ?? named[0];
}

function overridesIn(lineage: readonly ClassInfo[]): string[] {
  return lineage.flatMap(({ members }) => members).filter(({ isOverride }) => isOverride)
    .map(({ name }) => name);
}

function parse(claim: string): { name: string; test: Test; words: string[] } | undefined {
  for (const [pattern, test] of FORMS) {
    const [, name, ...words] = new RegExp(String.raw`^(\w+)${pattern}$`).exec(claim) ?? [];
    if (name !== undefined) return { name, test, words };
  }
}

function namesIn({ members }: ClassInfo): string[] {
  return members.map(({ name }) => name);
}

function listOf(names: readonly string[]): string {
  return names.map((name) => `\`${name}\``).join(", ") || "nothing";
}
