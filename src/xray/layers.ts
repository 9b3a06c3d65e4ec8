import type { Hierarchy } from "./hierarchy.ts";
import type { Inspection } from "./inspection.ts";
import type { MemberInfo } from "./source_index.ts";

/** How one class's method stands in an object. */
export type MethodRole = "new" | "overrides" | "inherited" | "overridden";

/** The part of an object that one class of its chain declares. */
export interface Layer {
  readonly className: string;
  readonly fields: readonly (Inspection["fields"][number] & { readonly member?: MemberInfo })[];
  readonly methods: readonly { readonly member: MemberInfo; readonly role: MethodRole }[];
}

/** Sorts an object's fields and methods into layers, its own class first. */
export function layersOf({ subject, fields }: Inspection, hierarchy: Hierarchy): Layer[] {
  const own = subject.className ?? "";
  const chain = hierarchy.chainOf(own);
  if (chain.length === 0) return [{ className: own, fields, methods: [] }];
  const declared = fields.map((field) => ({
    ...field,
    member: hierarchy.versionsOf(own, field.name).at(-1),
  }));
  return chain.map(({ name: className, members }) => ({
    className,
    fields: declared.filter(({ member }) => (member?.owner ?? own) === className),
    methods: members
      .filter(({ kind, isStatic }) => (kind === "method" || kind === "getter") && !isStatic)
      .filter(({ isDeprecated }) => !isDeprecated)
      .map((member) => ({ member, role: roleOf(member, own, hierarchy) })),
  }));
}

function roleOf(member: MemberInfo, own: string, hierarchy: Hierarchy): MethodRole {
  if (hierarchy.versionsOf(own, member.name)[0] !== member) return "overridden";
  if (member.owner !== own) return "inherited";
  return hierarchy.overriddenBy(member) ? "overrides" : "new";
}
