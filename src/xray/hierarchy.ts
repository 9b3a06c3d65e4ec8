import {
  type CallSite,
  type ClassInfo,
  GUEST_HOME,
  type MemberInfo,
  type SourceIndex,
  type Span,
} from "./source_index.ts";

/** Members of our base classes that keep the engine turning and teach nothing about a game. */
const PLUMBING_MEMBERS = ["report", "isInWorld", "looks", "present", "id", "luck", "random"];
/** A member whose comment starts like this is for the engine too. */
export const PLUMBING_DOC = /^Only \S+( \S+)? calls this/;
const PLUMBING_CLASSES = ["World", "Random", "Direction"];

/** Answers questions about classes, from one or more source indexes. */
export class Hierarchy {
  private readonly byName = new Map<string, ClassInfo>();
  private actorParts: ReadonlySet<string> | undefined;
  private readonly indexes: readonly SourceIndex[];

  constructor(...indexes: SourceIndex[]) {
    this.indexes = indexes;
    for (const info of indexes.flatMap((index) => index.classes)) this.byName.set(info.name, info);
  }

  get classes(): ClassInfo[] {
    return [...this.byName.values()];
  }

  /** This hierarchy with a learner's classes in it too. */
  with(index: SourceIndex | undefined): Hierarchy {
    return index === undefined ? this : new Hierarchy(...this.indexes, index);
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
    if (member.kind === "field" || member.kind === "constructor") return undefined;
    return this.versionsOf(member.owner, member.name)[1];
  }

  isPlumbing(owner: string, memberName: string): boolean {
    if (this.isEngineClass(owner)) return true;
    const first = this.versionsOf(owner, memberName).at(-1);
    if (first?.owner === "Actor" && PLUMBING_MEMBERS.includes(memberName)) return true;
    return PLUMBING_DOC.test(first?.doc ?? "");
  }

  /** Whether a class is neither an actor, nor a part of one (an effect, a tactic), nor a learner's. */
  isEngineClass(name: string): boolean {
    const chain = this.chainOf(name);
    if (chain.length === 0 || chain[0].home === GUEST_HOME) return false;
    this.actorParts ??= new Set(
      this.classes.filter((info) => this.descendsFrom(info.name, "Actor"))
        .flatMap((
          { name, members },
        ) => [name, ...members.map(({ holds }) => holds?.className ?? name)])
        .filter((part) => !PLUMBING_CLASSES.includes(part)),
    );
    return !chain.some((info) => this.actorParts!.has(info.name));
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
}
