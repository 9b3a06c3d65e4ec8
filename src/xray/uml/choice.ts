import type { Hierarchy } from "../hierarchy.ts";
import { type ClassInfo, GUEST_HOME, type MemberInfo } from "../source_index.ts";

/** Small values that nearly everything holds. UML writes such things as attributes, not as lines. */
export const VALUE_CLASSES: readonly string[] = ["Direction", "Random"];

/** What a diagram is to show. */
export interface DiagramChoice {
  /** One world. Left out: all of them. */
  readonly world?: string;
  /** A learner's classes instead of a world's, under the bare names of their ancestors. */
  readonly isProject?: boolean;
  /** Exactly these classes, instead of a world's. */
  readonly classes?: readonly string[];
  /** Of those, only this class and the ones below it, under the bare names of its ancestors. */
  readonly family?: string;
  /** Leaves out members and associations. */
  readonly namesOnly?: boolean;
  /** Adds the classes and members that only keep the engine turning. */
  readonly plumbing?: boolean;
}

export function chooseClasses(hierarchy: Hierarchy, choice: DiagramChoice): ClassInfo[] {
  const { classes, family, namesOnly } = choice;
  const offered = classes ?? classesOfWorld(hierarchy, choice);
  const chosen = hierarchy.classes.filter(({ name }) => offered.includes(name));
  if (family !== undefined && offered.includes(family)) {
    const below = chosen.filter(({ name }) => typesOf(hierarchy, name).has(family));
    const relatives = [...typesOf(hierarchy, family), ...below.flatMap(withSupertypes)];
    return chosen.filter(({ name }) => relatives.includes(name));
  }
  if (classes || !namesOnly) return chosen;
  // With no associations drawn, a class of ours with no relatives would only float about.
  const related = chosen.map(withSupertypes).filter((names) => names.length > 1).flat();
  return chosen.filter(({ name, home }) => related.includes(name) || home === GUEST_HOME);
}

/** The classes and interfaces of a diagram that have others below them. */
export function familiesIn(hierarchy: Hierarchy, choice: DiagramChoice): string[] {
  const chosen = chooseClasses(hierarchy, { ...choice, family: undefined });
  const above = chosen.flatMap(supertypesOf);
  return chosen.map(({ name }) => name).filter((name) => above.includes(name)).sort();
}

export function isShownMember(
  hierarchy: Hierarchy,
  { owner, name }: MemberInfo,
  { family, namesOnly, plumbing, isProject }: DiagramChoice,
): boolean {
  if (namesOnly) return false;
  const isAboveFamily = family !== undefined && !typesOf(hierarchy, owner).has(family);
  if (isAboveFamily) return false;
  if (plumbing || hierarchy.classNamed(owner)?.home === GUEST_HOME) return true;
  return !isProject &&
    !hierarchy.versionsOf(owner, name).some((it) => it.isInternal || it.isBackground);
}

function classesOfWorld(
  hierarchy: Hierarchy,
  { world, plumbing, isProject }: DiagramChoice,
): string[] {
  const belongs = ({ name, home, isInterface }: ClassInfo): boolean => {
    if (isProject) return home === GUEST_HOME;
    const chain = hierarchy.chainOf(name);
    const isOfAWorld = chain.some((it) => it.home !== "core" && it.home !== GUEST_HOME);
    const isHere = world === undefined || chain.some((it) => it.home === world);
    if (home === GUEST_HOME) return isHere || !isOfAWorld;
    // One of our interfaces appears only if a class implements it. The rest describe plain data.
    return isOfAWorld && isHere && !isInterface && (plumbing || !chain.some((it) => it.isInternal));
  };
  const names = hierarchy.classes.filter(belongs).flatMap(({ name }) => [
    ...typesOf(hierarchy, name),
  ]);
  return plumbing ? [...names, ...VALUE_CLASSES] : names;
}

/** A class, and every class and interface above it. */
function typesOf(hierarchy: Hierarchy, name: string): Set<string> {
  const types = new Set([name]);
  for (const type of types) {
    const info = hierarchy.classNamed(type);
    if (info) supertypesOf(info).forEach((above) => types.add(above));
  }
  return types;
}

function supertypesOf({ parent, interfaces }: ClassInfo): readonly string[] {
  return parent === undefined ? interfaces : [parent, ...interfaces];
}

function withSupertypes(info: ClassInfo): string[] {
  return [info.name, ...supertypesOf(info)];
}
