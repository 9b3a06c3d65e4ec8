import type { MemberInfo, SourceIndex } from "./source_index.ts";
import type { Call, Tracer } from "./probe.ts";

/** What one of our classes is called beside a learner's class of the same name. */
export function aliasOf(name: string): string {
  return `Heirloom${name}`;
}

/** An index in which the classes that have those names go by their aliases. */
export function makeWay(index: SourceIndex, taken: ReadonlySet<string>): SourceIndex {
  if (!index.classes.some(({ name }) => taken.has(name))) return index;
  const rename = (name: string): string => taken.has(name) ? aliasOf(name) : name;
  const renameMember = (member: MemberInfo): MemberInfo => ({
    ...member,
    id: member.id.replace(/^[^.]+/, rename),
    owner: rename(member.owner),
    holds: member.holds && { ...member.holds, className: rename(member.holds.className) },
  });
  const classes = index.classes.map((info) => ({
    ...info,
    name: rename(info.name),
    parent: info.parent && rename(info.parent),
    interfaces: info.interfaces.map(rename),
    members: info.members.map(renameMember),
  }));
  const sites = Object.entries(index.sites)
    .map(([id, site]) => [id, { ...site, declaredType: rename(site.declaredType) }]);
  return { ...index, classes, sites: Object.fromEntries(sites) };
}

/**
 * Stands between our classes and a probe, and reports those whose names are taken by their aliases.
 * It is a class because every call goes through it, and an object literal with a getter is slow.
 */
export class AliasingTracer implements Tracer {
  constructor(private readonly probe: Tracer, private readonly taken: ReadonlySet<string>) {}

  get on(): boolean {
    return this.probe.on;
  }

  at<T>(site: number, value: T): T {
    return this.probe.at(site, value);
  }

  before<T>(mark: unknown, value: T): T {
    return this.probe.before(mark, value);
  }

  enter(member: string, receiver: object): boolean {
    return this.probe.enter(this.rename(member), receiver);
  }

  open(member: string, receiver: object, args: unknown[]): Call {
    return this.probe.open(this.rename(member), receiver, args);
  }

  gives<T>(call: Call | undefined, result: T): T {
    return this.probe.gives(call, result);
  }

  close(): void {
    this.probe.close();
  }

  private rename(member: string): string {
    return this.taken.has(member.slice(0, member.indexOf("."))) ? aliasOf(member) : member;
  }
}
