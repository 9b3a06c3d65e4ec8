import type { Hierarchy } from "../hierarchy.ts";
import {
  type ClassInfo,
  GUEST_HOME,
  type MemberInfo,
  type Multiplicity,
  type Visibility,
} from "../source_index.ts";

/** Small values that nearly everything holds. UML writes such things as attributes, not as lines. */
const VALUE_CLASSES = ["Direction", "Random"];

const VISIBILITY_MARKS: Readonly<Record<Visibility, string>> = {
  public: "+",
  protected: "#",
  private: "-",
};

export interface Box {
  readonly info: ClassInfo;
  readonly attributes: readonly MemberInfo[];
  readonly operations: readonly MemberInfo[];
}

/** A line from a child to its parent or interface, or from a class to what its field holds. */
export interface Link {
  readonly kind: "extends" | "implements" | "holds";
  readonly from: string;
  readonly to: string;
  /** For `holds`: the field with its visibility mark, and how many it holds. */
  readonly role?: string;
  readonly multiplicity?: Multiplicity;
}

/** A class diagram, before it is laid out or written in any format. */
export interface Diagram {
  readonly boxes: readonly Box[];
  readonly links: readonly Link[];
}

export interface DiagramChoice {
  /** One world. Left out: all of them. */
  readonly world?: string;
  /** Exactly these classes, instead of a world's. */
  readonly classes?: readonly string[];
  /** Leaves out members and associations. */
  readonly namesOnly?: boolean;
}

export function diagramOf(hierarchy: Hierarchy, choice: DiagramChoice = {}): Diagram {
  const chosen = chooseClasses(hierarchy, choice);
  const names = new Set(chosen.map(({ name }) => name));
  const isLine = ({ holds }: MemberInfo): boolean =>
    holds !== undefined && names.has(holds.className) && !VALUE_CLASSES.includes(holds.className);
  const membersOf = (info: ClassInfo): readonly MemberInfo[] =>
    choice.namesOnly ? [] : info.members;
  const boxes = chosen.map((info) => ({
    info,
    attributes: membersOf(info).filter((member) => member.kind === "field" && !isLine(member)),
    operations: membersOf(info).filter((member) => member.kind !== "field"),
  }));
  const links = chosen.flatMap((info): Link[] => [
    { kind: "extends", from: info.name, to: info.parent ?? "" },
    ...info.interfaces.map((to): Link => ({ kind: "implements", from: info.name, to })),
    ...membersOf(info).filter(isLine).map(({ name, visibility, holds }): Link => ({
      kind: "holds",
      from: info.name,
      to: holds!.className,
      role: VISIBILITY_MARKS[visibility] + name,
      multiplicity: holds!.multiplicity,
    })),
  ]);
  return { boxes, links: links.filter(({ to }) => names.has(to)) };
}

/** A member as UML writes it, such as `#step(): boolean`. */
export function signatureOf(member: MemberInfo): string {
  const { visibility, kind, name, owner, parameters, type } = member;
  const mark = VISIBILITY_MARKS[visibility];
  const list = parameters.map((parameter) => `${parameter.name}: ${plain(parameter.type)}`).join(
    ", ",
  );
  if (kind === "field") return `${mark}${name}: ${plain(type)}`;
  if (kind === "constructor") return `${mark}${owner}(${list})`;
  return `${mark}${kind === "getter" ? "get " : ""}${name}(${list}): ${plain(type)}`;
}

export function stereotypeOf({ isInterface, isAbstract }: ClassInfo): string | undefined {
  return isInterface ? "interface" : isAbstract ? "abstract" : undefined;
}

/** Drops the parts of a TypeScript type that UML has no words for. */
function plain(type: string): string {
  if (type.includes("=>")) return "Function";
  if (type.includes("{")) return "Object";
  return type.replaceAll("readonly ", "").replace(/\((\w+) \| undefined\)/g, "$1?").replace(
    " | undefined",
    "?",
  );
}

function chooseClasses(
  hierarchy: Hierarchy,
  { world, classes, namesOnly }: DiagramChoice,
): ClassInfo[] {
  const all = hierarchy.classes;
  if (classes) return all.filter(({ name }) => classes.includes(name));
  const isHere = (info: ClassInfo): boolean =>
    world === undefined || hierarchy.chainOf(info.name).some(({ home }) => home === world);
  // An interface appears only if a class implements it. The rest describe plain data.
  const seeds = all.filter((info) => info.home !== "core" && !info.isInterface && isHere(info));
  const family = seeds.flatMap(({ name }) => hierarchy.chainOf(name));
  const wanted = new Set(family.flatMap((info) => [info.name, ...info.interfaces]));
  if (!namesOnly) return all.filter(({ name }) => wanted.has(name) || VALUE_CLASSES.includes(name));
  // With no associations drawn, a class with no relatives would only float about.
  const related = new Set(
    family.flatMap(({ name, parent, interfaces }) => parent ? [name, parent, ...interfaces] : []),
  );
  return all.filter(({ name, home }) =>
    wanted.has(name) && (related.has(name) || home === GUEST_HOME)
  );
}
