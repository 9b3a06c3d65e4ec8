import type { Hierarchy } from "../hierarchy.ts";
import { type ClassInfo, GUEST_HOME, type MemberInfo, type Multiplicity } from "../source_index.ts";
import { chooseClasses, type DiagramChoice, isShownMember, VALUE_CLASSES } from "./choice.ts";
import { VISIBILITY_MARKS } from "./notation.ts";

const LANGUAGE_CLASS =
  /^((Range|Type|Syntax|Reference)?Error|Array|Map|Set|Date|RegExp|Promise|Object)$/;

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

export function diagramOf(hierarchy: Hierarchy, asked: DiagramChoice = {}): Diagram {
  const known = chooseClasses(hierarchy, asked);
  const chosen = [...known, ...parentsFromTheLanguage(known, hierarchy)];
  const names = new Set(chosen.map(({ name }) => name));
  // A family that is not there, as from an old link, narrows nothing.
  const choice = names.has(asked.family ?? "") ? asked : { ...asked, family: undefined };
  // A line cannot show that its field is static.
  const isLine = ({ holds, isStatic }: MemberInfo): boolean =>
    holds !== undefined && !isStatic && names.has(holds.className) &&
    !VALUE_CLASSES.includes(holds.className);
  const membersOf = (info: ClassInfo): readonly MemberInfo[] =>
    info.members.filter((member) => isShownMember(hierarchy, member, choice));
  const boxes = chosen.map((info) => ({
    info,
    attributes: membersOf(info).filter((member) => member.kind === "field" && !isLine(member))
      .map((member) => info.isEnum ? { ...member, type: "", isStatic: false } : member),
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

/** An empty box for each class of the language that a learner's class extends, such as `Error`. */
function parentsFromTheLanguage(classes: readonly ClassInfo[], hierarchy: Hierarchy): ClassInfo[] {
  const children = classes.filter(({ home, parent }) =>
    home === GUEST_HOME && parent !== undefined && !hierarchy.classNamed(parent) &&
    LANGUAGE_CLASS.test(parent)
  );
  return [...Map.groupBy(children, ({ parent }) => parent!)].map(([name, [{ span }]]) => ({
    ...{ name, span, home: "language", doc: "", members: [], interfaces: [] },
    ...{ isAbstract: false, isInterface: false, isInternal: false, isBackground: false },
  }));
}
