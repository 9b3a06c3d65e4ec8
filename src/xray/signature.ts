import type { MemberInfo, Parameter } from "./source_index.ts";

/** A parameter as TypeScript writes it, such as `days?: number`. */
export function parameterText({ name, type, isOptional, isRest }: Parameter): string {
  return `${isRest ? "..." : ""}${name}${isOptional ? "?" : ""}: ${type}`;
}

/** A member's name, parameters and type. A getter is written like a field, as it is used like one. */
export function signatureOf({ name, kind, parameters, type }: MemberInfo): string {
  if (kind === "field" || kind === "getter") return `${name}: ${type}`;
  const call = `${name}(${parameters.map(parameterText).join(", ")})`;
  return kind === "method" ? `${call}: ${type}` : call;
}
