import type { BenchVariable } from "../../../../runs/messages.ts";
import type { Hierarchy } from "../../../../xray/hierarchy.ts";
import { CONSTRUCTOR } from "../../../../xray/source_index.ts";
import type { BenchEntry } from "./bench.ts";

const BY_CHANCE = "// From here on, results depend on chance, the clock or an answer.";

/** What was done on the bench as a `Deno.test`, without its imports. It asserts what was seen. */
export function asTest(
  name: string,
  entries: readonly BenchEntry[],
  variables: readonly BenchVariable[],
  hierarchy: Hierarchy,
): string {
  const done = entries.filter(({ outcome }) => outcome && !outcome.failure?.isFatal);
  const firstByChance = done.find(({ outcome }) => !outcome!.isRepeatable);
  const statements = [
    ...done.flatMap((entry) => [
      ...entry === firstByChance ? [BY_CHANCE] : [],
      statementFor(entry, hierarchy),
    ]),
    ...firstByChance ? [] : variables.flatMap((it) => assertionsAbout(it, hierarchy)),
  ];
  const waits = statements.some((statement) => /\bawait\b/.test(statement));
  const body = statements.map((statement) => `  ${statement}\n`).join("");
  return `Deno.test(${JSON.stringify(name)}, ${waits ? "async " : ""}() => {\n${body}});\n`;
}

function statementFor(
  { text, expression, assigns, outcome }: BenchEntry,
  hierarchy: Hierarchy,
): string {
  const { failure, result, isRepeatable } = outcome!;
  if (failure) {
    const [assertion, action] = /\bawait\b/.test(text)
      ? ["await assertRejects", "async ()"]
      : ["assertThrows", "()"];
    return `${assertion}(${action} => ${expression ?? `{ ${text} }`});`;
  }
  if (expression === undefined || assigns || !isRepeatable) return text;
  if (result?.literal) return `assertEquals(${expression}, ${result.literal});`;
  return isImportable(result?.className, hierarchy)
    ? classAssertion(expression, result!.className!, hierarchy)
    : text;
}

/** How a variable was left: its value, or its object's class and public fields. */
function assertionsAbout(
  { name, className, literal, fields }: BenchVariable,
  hierarchy: Hierarchy,
): string[] {
  if (literal) return [`assertEquals(${name}, ${literal});`];
  if (!isImportable(className, hierarchy)) return [];
  const isPublic = (field: string): boolean => {
    const [member] = hierarchy.versionsOf(className!, field);
    return member?.visibility === "public" && !hierarchy.isPlumbing(member.owner, field);
  };
  return [
    classAssertion(name, className!, hierarchy),
    ...fields.filter((field) => field.literal && isPublic(field.name))
      .map((field) => `assertEquals(${name}.${field.name}, ${field.literal});`),
  ];
}

/** `assertInstanceOf` does not compile for a class whose constructor is private or protected. */
function classAssertion(expression: string, className: string, hierarchy: Hierarchy): string {
  const [constructor] = hierarchy.versionsOf(className, CONSTRUCTOR);
  if (constructor === undefined || constructor.visibility === "public") {
    return `assertInstanceOf(${expression}, ${className});`;
  }
  const operand = /^[\w.()]+$/.test(expression) ? expression : `(${expression})`;
  return `assert(${operand} instanceof ${className});`;
}

function isImportable(className: string | undefined, hierarchy: Hierarchy): boolean {
  return hierarchy.classNamed(className ?? "") !== undefined &&
    !hierarchy.isEngineClass(className!);
}
