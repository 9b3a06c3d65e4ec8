import type { Hierarchy } from "./hierarchy.ts";
import { type ClassInfo, GUEST_HOME, keyOf, type MemberInfo } from "./source_index.ts";

/** The code block of an `@example` in the comment that a class's source begins with. */
const EXAMPLE = /^\/\*\*(?:(?!\*\/)[^])*?```\w*\r?\n([^]*?)^[ *]*```/m;

export interface ListedMember {
  readonly member: MemberInfo;
  /** Its own comment, or else that of the version that it overrides. */
  readonly doc: string;
  /** The class whose version it replaces. */
  readonly overrides?: string;
}

/** What the reference says of one class. */
export interface ReferenceEntry {
  readonly info: ClassInfo;
  readonly subclasses: readonly string[];
  /** All that its objects have, by the class that declares it. The class's own come first. */
  readonly groups: readonly { readonly owner: string; readonly members: readonly ListedMember[] }[];
  /** From its doc comment, or else the shortest class that extends it. */
  readonly example?: string;
}

/** The classes that are for anyone to use, in order of name. */
export function listedClasses(hierarchy: Hierarchy): ClassInfo[] {
  const implemented = hierarchy.classes.flatMap((info) => info.isInterface ? [] : info.interfaces);
  return hierarchy.classes
    // Our other interfaces only describe plain data.
    .filter(({ name, home, isInterface }) =>
      home === GUEST_HOME || !isInterface || implemented.includes(name)
    )
    .filter(({ name, home }) =>
      home === GUEST_HOME || !hierarchy.chainOf(name).some((it) => it.isInternal)
    )
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function entryFor(className: string, hierarchy: Hierarchy): ReferenceEntry {
  const chain = hierarchy.chainOf(className);
  const [info] = chain;
  const below = listedClasses(hierarchy)
    .filter(({ parent, interfaces }) => parent === className || interfaces.includes(className));
  const isListed = (member: MemberInfo): boolean => {
    const { owner, name, visibility } = member;
    if (visibility === "private") return owner === className && info.home === GUEST_HOME;
    return hierarchy.versionsOf(className, keyOf(member))[0].owner === owner &&
      !hierarchy.isHiddenMember(owner, name);
  };
  const listed = (member: MemberInfo): ListedMember => ({
    member,
    doc: hierarchy.versionsOf(member.owner, keyOf(member)).find(({ doc }) => doc !== "")?.doc ?? "",
    overrides: hierarchy.overriddenBy(member)?.owner,
  });
  const written = EXAMPLE.exec(hierarchy.quote(info.span))?.[1].replace(/^ *\* ?/gm, "");
  const [shortest] = below.filter(({ isAbstract }) => !isAbstract)
    .map(({ span }) => hierarchy.quote(span)).sort((a, b) => a.length - b.length);
  return {
    info,
    subclasses: below.map(({ name }) => name),
    groups: chain.map(({ name, members }) => ({
      owner: name,
      members: members.filter(isListed).map(listed),
    }))
      .filter(({ members }) => members.length > 0),
    example: written?.trimEnd() ?? shortest,
  };
}
