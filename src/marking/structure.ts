import type { ClassInfo } from "../xray/source_index.ts";
import { type Compiled, type Construct, CONSTRUCTS } from "../compiler/advice/remark.ts";

/** Gives what is there instead, or undefined if the claim holds. */
type Test = (subject: ClassInfo, words: readonly string[]) => string | undefined;

const NAMES = String.raw`(\w+(?:, \w+)*)`;
const ABOUT_CODE = new RegExp(`^The code has no (${CONSTRUCTS.join("|")})$`);

/** What can be claimed of a learner's class. Each pattern follows the class's name. */
const FORMS: readonly (readonly [pattern: string, test: Test])[] = [
  [String.raw` extends (\w+)`, ({ parent }, [wanted]) => {
    return parent === wanted ? undefined : `It extends ${parent ? `\`${parent}\`` : "nothing"}.`;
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
  [String.raw`\.(\w+) is (public|protected|private|abstract)`, ({ members }, [name, wanted]) => {
    const member = members.find((it) => it.name === name);
    if (member === undefined) return `It has no \`${name}\` of its own.`;
    if (wanted === "abstract") return member.isAbstract ? undefined : "It has a body.";
    return member.visibility === wanted ? undefined : `It is ${member.visibility}.`;
  }],
  [String.raw`\.(\w+) has type (.+)`, ({ members }, [name, wanted]) => {
    const type = members.find((it) => it.name === name)?.type;
    if (type === undefined) return `It has no \`${name}\` of its own.`;
    return type === wanted ? undefined : `Its type is \`${type}\`.`;
  }],
  [String.raw` holds (?:an? |(many) )(\w+)`, ({ members }, [many, wanted]) => {
    const isHeld = members.some(({ holds }) =>
      holds?.className === wanted && (holds.multiplicity === "*") === Boolean(many)
    );
    return isHeld ? undefined : `No field has the type \`${wanted}${many ? "[]" : ""}\`.`;
  }],
];

export function isStructureClaim(claim: string): boolean {
  return ABOUT_CODE.test(claim) || parse(claim) !== undefined;
}

/** What a learner's file has instead of what is claimed, or undefined if the claim holds. */
export function faultInStructure(claim: string, compiled: Compiled): string | undefined {
  const construct = ABOUT_CODE.exec(claim)?.[1] as Construct | undefined;
  if (construct) return compiled.constructs.includes(construct) ? "It has one." : undefined;
  const { name, test, words } = parse(claim)!;
  const subject = compiled.program.index.classes.find((info) => info.name === name);
  return subject ? test(subject, words) : `There is no class called \`${name}\`.`;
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
