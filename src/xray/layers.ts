import type { Hierarchy } from "./hierarchy.ts";
import type { Inspection } from "./inspection.ts";
import { keyOf, type MemberInfo } from "./source_index.ts";

/** How one class's method stands in an object. */
export type MethodRole = "new" | "overrides" | "inherited" | "overridden" | "private" | "static";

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
  const declared = fields.map((field) => {
    const versions = hierarchy.versionsOf(own, field.name);
    const member = hierarchy.member(field.name) ??
      versions.findLast(({ kind }) => kind === "field");
    const value = { ...field.value, text: hierarchy.wordsFor(field.value, member?.type) };
    return { name: field.name, value, member };
  });
  return chain.map(({ name: className, members }) => ({
    className,
    fields: declared.filter(({ member }) =>
      (member?.owner ?? own) === className && !member?.holdsFunction
    ),
    methods: members
      .filter(({ kind, holdsFunction }) =>
        kind === "field" ? holdsFunction : kind !== "constructor"
      )
      .map((member) => ({ member, role: roleOf(member, own, hierarchy) })),
  }));
}

function roleOf(member: MemberInfo, own: string, hierarchy: Hierarchy): MethodRole {
  if (member.isStatic) return "static";
  const versions = hierarchy.versionsOf(own, keyOf(member));
  // A field is on the object itself, so it is found before any method.
  const found = versions.find(({ holdsFunction }) => holdsFunction) ?? versions[0];
  if (found.owner !== member.owner) return "overridden";
  if (member.owner !== own) return member.visibility === "private" ? "private" : "inherited";
  return hierarchy.overriddenBy(member) ? "overrides" : "new";
}
