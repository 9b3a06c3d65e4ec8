import type { Variant } from "../../compiler/breaks/variant.ts";
import type { Exercise, HarmlessBreak, Verdict, WrittenExercise } from "../../course/exercise.ts";
import { Mistake } from "../../course/mistake.ts";
import type { AuditPlan } from "./audit.ts";

export type Judge = (exercise: Exercise, source: string) => Promise<Verdict>;

/** How well an exercise's checks tell wrong answers from right ones. */
export interface Audit {
  readonly caught: number;
  readonly harmless: readonly HarmlessBreak[];
  readonly rewritesPassed: number;
  /** The breaks and rewrites that the compiler refuses. They say nothing about the checks. */
  readonly setAside: { readonly breaks: readonly string[]; readonly rewrites: readonly string[] };
  /** What the exercise's writer should mend. */
  readonly violations: readonly Mistake[];
}

/** Marks each break and rewrite, and says what the checks got wrong. */
export async function carryOutAudit(
  written: WrittenExercise,
  { exercise, breaks, rewrites }: AuditPlan,
  { judge, compiles }: { judge: Judge; compiles(source: string): boolean | Promise<boolean> },
): Promise<Audit> {
  const { solution, checks, starter } = written;
  const solved = await judge(exercise, solution.code);
  if (!solved.passed) throw new Mistake(checks.line, `The solution fails. ${complaintIn(solved)}`);
  const tryEach = async (variants: readonly Variant[]): Promise<Outcomes> => {
    const outcomes: Outcomes = { passed: [], failed: new Map(), refused: [] };
    for (const { name, source } of variants) {
      const verdict = await compiles(source) &&
        await judge(exercise, source);
      if (!verdict) outcomes.refused.push(name);
      else if (verdict.passed) outcomes.passed.push(name);
      else outcomes.failed.set(name, complaintIn(verdict));
    }
    return outcomes;
  };
  const [broken, rewritten] = [await tryEach(breaks), await tryEach(rewrites)];
  const atChecks = (cause: string): Mistake => new Mistake(checks.line, cause);
  const starterPasses = (await judge(exercise, starter)).passed;
  return {
    caught: broken.failed.size,
    harmless: written.harmless.filter(({ name }) => broken.passed.includes(name)),
    rewritesPassed: rewritten.passed.length,
    setAside: { breaks: broken.refused, rewrites: rewritten.refused },
    violations: [
      ...starterPasses ? [atChecks("The starter passes every check.")] : [],
      ...broken.passed.filter((name) => !written.harmless.some((it) => it.name === name))
        .map((name) => atChecks(`No check catches this break:\n${name}`)),
      ...[...rewritten.failed].map(([name, complaint]) =>
        atChecks(`A right answer fails, with ${name}:\n${complaint}`)
      ),
      ...written.harmless.flatMap((listed) => stalenessOf(listed, broken) ?? []),
    ],
  };
}

/** The names of variants, by what became of them. Those that failed have what was said of them. */
interface Outcomes {
  readonly passed: string[];
  readonly failed: Map<string, string>;
  readonly refused: string[];
}

function stalenessOf({ name, line }: HarmlessBreak, broken: Outcomes): Mistake | undefined {
  if (broken.passed.includes(name)) return undefined;
  const cause = broken.failed.has(name) ? "a check catches it" : "there is no such break";
  return new Mistake(line, `This is listed as harmless, but ${cause}:\n${name}`);
}

function complaintIn({ problem, checks }: Verdict): string {
  const failed = checks.find(({ passed }) => !passed);
  return problem ?? `${failed?.title}: ${failed?.feedback}`;
}
