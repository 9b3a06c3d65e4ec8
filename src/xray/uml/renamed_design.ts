import { type ClassInfo, keyOf, type MemberInfo } from "../source_index.ts";

/**
 * A design with the names that a rename has changed in the code. `before` and `after` are the
 * code's classes on either side of that rename, so they differ in nothing but names.
 */
export function renamedDesign(
  design: readonly ClassInfo[],
  before: readonly ClassInfo[],
  after: readonly ClassInfo[],
): ClassInfo[] {
  const newNames = new Map(before.map(({ name }, at) => [name, after[at].name]));
  const renamed = (text: string): string =>
    text.replace(/[\p{L}\p{N}_]+/gu, (word) => newNames.get(word) ?? word);
  return design.map((info) => {
    const at = before.findIndex(({ name }) => name === info.name);
    const renamedMember = (member: MemberInfo): MemberInfo => {
      const place = before[at]?.members.findIndex((it) => keyOf(it) === keyOf(member)) ?? -1;
      const [was, is] = [before[at]?.members[place], after[at]?.members[place]];
      return {
        ...member,
        name: is?.name ?? member.name,
        type: renamed(member.type),
        holds: member.holds && { ...member.holds, className: renamed(member.holds.className) },
        parameters: member.parameters.map(({ name, type }, index) => ({
          name: was?.parameters[index]?.name === name ? is.parameters[index].name : name,
          type: renamed(type),
        })),
      };
    };
    return {
      ...info,
      name: renamed(info.name),
      parent: info.parent && renamed(info.parent),
      interfaces: info.interfaces.map(renamed),
      typeParameters: info.typeParameters?.map(renamed),
      members: info.members.map(renamedMember),
    };
  });
}
