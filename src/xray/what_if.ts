import type { Hierarchy } from "./hierarchy.ts";
import type { MemberInfo } from "./source_index.ts";

/** Why a member cannot be switched off for a what-if, or undefined if it can. */
export function whyNotSwitchOff(member: MemberInfo, hierarchy: Hierarchy): string | undefined {
  const { owner, name } = member;
  const fallback = hierarchy.overriddenBy(member);
  if (member.kind === "field") return `${owner}'s ${name} is a field, not a method.`;
  if (member.kind === "setter") return "A setter goes with its getter: switch that off.";
  if (member.isAbstract) return `${owner}'s ${name} is abstract: it has no code to switch off.`;
  if (fallback === undefined) {
    return `${owner}'s ${name} overrides nothing, so no other version could run in its place.`;
  }
  if (!fallback.isAbstract) return undefined;
  return `${fallback.owner}'s ${name} is abstract, so no other version could run in its place. ` +
    `Without its own, ${owner} would not compile.`;
}
