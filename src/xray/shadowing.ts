import type { MemberInfo, SourceIndex } from "./source_index.ts";
import type { Tracer } from "./probe.ts";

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

/** Stands between our classes and a probe, and reports those whose names are taken by their aliases. */
export function aliasing(probe: Tracer, taken: ReadonlySet<string>): Tracer {
  const rename = (member: string): string =>
    taken.size > 0 && taken.has(member.slice(0, member.indexOf("."))) ? aliasOf(member) : member;
  return {
    get on(): boolean {
      return probe.on;
    },
    at: (site, value) => probe.at(site, value),
    before: (mark, value) => probe.before(mark, value),
    enter: (member, receiver) => probe.enter(rename(member), receiver),
    open: (member, receiver, args) => probe.open(rename(member), receiver, args),
    gives: (call, result) => probe.gives(call, result),
    close: () => probe.close(),
  };
}
