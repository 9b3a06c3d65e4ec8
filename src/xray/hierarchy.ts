import {
  type CallSite,
  type ClassInfo,
  GUEST_HOME,
  keyOf,
  type MemberInfo,
  type SourceIndex,
  type Span,
} from "./source_index.ts";
import { makeWay } from "./shadowing.ts";
import type { Value } from "./value.ts";

/** Answers questions about classes, from one or more source indexes. */
export class Hierarchy {
  private readonly byName = new Map<string, ClassInfo>();
  private readonly indexes: readonly SourceIndex[];

  constructor(...indexes: SourceIndex[]) {
    this.indexes = indexes;
    for (const info of indexes.flatMap((index) => index.classes)) this.byName.set(info.name, info);
  }

  get classes(): ClassInfo[] {
    return [...this.byName.values()];
  }

  /** This hierarchy with a learner's classes in it too. Any of ours with the same name makes way. */
  with(index: SourceIndex | undefined): Hierarchy {
    if (index === undefined) return this;
    const taken = new Set(index.classes.map(({ name }) => name));
    return new Hierarchy(...this.indexes.map((ours) => makeWay(ours, taken)), index);
  }

  classNamed(name: string): ClassInfo | undefined {
    return this.byName.get(name);
  }

  /** The class, then its parent, and so on up. */
  chainOf(name: string): ClassInfo[] {
    const chain: ClassInfo[] = [];
    let info = this.classNamed(name);
    while (info !== undefined && !chain.includes(info)) {
      chain.push(info);
      info = this.classNamed(info.parent ?? "");
    }
    return chain;
  }

  descendsFrom(name: string, ancestor: string): boolean {
    return this.chainOf(name).some((info) => info.name === ancestor);
  }

  /** The member with an id such as `Red.act`. */
  member(id: string): MemberInfo | undefined {
    return this.classNamed(id.split(".")[0])?.members.find((member) => member.id === id);
  }

  /** Every version of a member that a class has or inherits, nearest first. */
  versionsOf(className: string, memberName: string): MemberInfo[] {
    return this.chainOf(className).flatMap((info) =>
      this.member(`${info.name}.${memberName}`) ?? []
    );
  }

  /** The version that this member overrides, if there is one. */
  overriddenBy(member: MemberInfo): MemberInfo | undefined {
    const isCode = member.kind === "field" ? member.holdsFunction : member.kind !== "constructor";
    return isCode && !member.isStatic ? this.versionsOf(member.owner, keyOf(member))[1] : undefined;
  }

  /** A value in words. One whose declared type is an enum goes by its name. */
  wordsFor({ text }: Value, type = ""): string {
    const info = this.classNamed(type.replace(/ \| (undefined|null)$/, ""));
    return (info?.isEnum && info.members.find(({ value }) => value === text)?.id) || text;
  }

  /**
   * Whether a member is `@internal`, here or where it is inherited from. A
   * learner's own version is never hidden: they wrote it.
   */
  isHiddenMember(owner: string, memberName: string): boolean {
    return !this.isGuest(owner) &&
      this.versionsOf(owner, memberName).some(({ isInternal }) => isInternal);
  }

  /** Whether the X-ray shows a member only when asked for the plumbing. */
  isPlumbing(owner: string, memberName: string): boolean {
    return this.isEngineClass(owner) || this.isHiddenMember(owner, memberName) ||
      this.versionsOf(owner, memberName).some(({ isBackground }) => isBackground);
  }

  /** Whether all of a class is plumbing, because it or an ancestor is marked. A learner's never is. */
  isEngineClass(name: string): boolean {
    return !this.isGuest(name) &&
      this.chainOf(name).some((info) => info.isInternal || info.isBackground);
  }

  site(id: number): CallSite | undefined {
    return this.indexes.find((index) => id in index.sites)?.sites[id];
  }

  fileText(file: string): string {
    return this.indexes.find((index) => file in index.files)?.files[file] ?? "";
  }

  /** The whole lines that a span covers, without their common indent. */
  quote(span: Span): string {
    const text = this.fileText(span.file);
    const lineStart = text.lastIndexOf("\n", span.start) + 1;
    const indent = /^ */.exec(text.slice(lineStart))?.[0] ?? "";
    return text.slice(span.start, span.end).replaceAll(`\n${indent}`, "\n");
  }

  private isGuest(className: string): boolean {
    return this.classNamed(className)?.home === GUEST_HOME;
  }
}
