import { parameterText } from "../signature.ts";
import {
  type ClassInfo,
  GUEST_HOME,
  type MemberInfo,
  type Multiplicity,
  type Parameter,
  type Visibility,
} from "../source_index.ts";

/** A longer signature goes on over further rows, or one method would make its whole box wide. */
const MAX_ROW_CHARACTERS = 44;

export const VISIBILITY_MARKS: Readonly<Record<Visibility, string>> = {
  public: "+",
  protected: "#",
  private: "-",
};

/** A member as UML writes it, such as `#step(): boolean`. A value of an enum has no type. */
export function signatureOf(member: MemberInfo): string {
  const { visibility, kind, name, owner, parameters, type } = member;
  const mark = VISIBILITY_MARKS[visibility];
  const list = parameters.map(umlParameter).join(", ");
  // A name can be computed, as in `[Symbol.iterator]`, or be any text in quotes.
  const word = name.replace(/[{}\s]/g, "");
  if (kind === "field" && type === "") return word;
  if (kind === "field") return `${mark}${word}: ${plain(type)}`;
  if (kind === "constructor") return `${mark}${owner}(${list})`;
  if (kind === "setter") return `${mark}set ${word}(${list})`;
  return `${mark}${kind === "getter" ? "get " : ""}${word}(${list}): ${plain(type)}`;
}

/** A signature, broken after its commas where it is long. */
export function rowsOf(member: MemberInfo): string[] {
  const [first, ...pieces] = signatureOf(member).split(/(?<=,) /);
  const rows = [first];
  for (const piece of pieces) {
    const joined = `${rows.at(-1)} ${piece}`;
    if (joined.length > MAX_ROW_CHARACTERS) rows.push(piece);
    else rows[rows.length - 1] = joined;
  }
  return rows;
}

/** A class's name with its type parameters, such as `Box<T>`. Ours go without: that is machinery. */
export function titleOf({ name, home, typeParameters = [] }: ClassInfo): string {
  if (home !== GUEST_HOME || typeParameters.length === 0) return name;
  const words = typeParameters.map((it) => it.replace(/ = .*/s, "").split(/\s+extends\s+/))
    .map(([parameter, bound]) => bound ? `${parameter} extends ${plain(bound)}` : parameter);
  return `${name}<${words.join(", ")}>`;
}

export function stereotypeOf({ isInterface, isAbstract, isEnum }: ClassInfo): string | undefined {
  if (isEnum) return "enumeration";
  return isInterface ? "interface" : isAbstract ? "abstract" : undefined;
}

export function labelText(
  { role, multiplicity }: { role?: string; multiplicity?: Multiplicity },
): string {
  return `${role} ${multiplicity}`;
}

/** A parameter that is taken apart, as in `{ x, y }`, has no name. Its type says enough. */
function umlParameter(parameter: Parameter): string {
  const type = plain(parameter.type);
  return /[{[]/.test(parameter.name) ? type : parameterText({ ...parameter, type });
}

/** Drops the parts of a TypeScript type that UML has no words for. */
function plain(type: string): string {
  if (type.includes("=>")) return "Function";
  if (/[{}]/.test(type)) return "Object";
  return type.replace(/\s+/g, " ").replaceAll("readonly ", "")
    .replace(/\((\w+) \| undefined\)/g, "$1?").replace(" | undefined", "?");
}
