import { workshopCode } from "../../src/compiler/code.ts";
import type { Exercise, Verdict } from "../../src/course/exercise.ts";
import { evaluate, type TracedGuest } from "../../src/compiler/traced_modules.ts";
import { observe, type Trial } from "../../src/marking/observe.ts";
import { violationInStructure } from "../../src/marking/structure.ts";
import { theTextbook } from "../support/textbook.ts";

/** Marks in this very process, which is many times quicker. Only for code that we wrote. */
export async function judgeInProcess(exercise: Exercise, source: string): Promise<Verdict> {
  const { Adviser } = await import("../../src/compiler/advice/adviser.ts");
  const { compiler, modules } = await theTextbook();
  const { compiled, diagnostics } = new Adviser(compiler).compile(workshopCode(source));
  if (compiled === undefined) {
    const problem = `It does not compile. ${diagnostics[0].advice ?? diagnostics[0].message}`;
    return { passed: false, problem, checks: [] };
  }
  const observations = observe({
    modules,
    guest: evaluate<TracedGuest>(compiled.program.script),
    experiments: new Function(`return ${exercise.experiments}`)(),
    count: exercise.checks.filter(({ expected }) => expected !== undefined).length,
    world: (exercise.scene?.spec.world ?? "forest") as Trial["world"],
  });
  const checks = exercise.checks.map(({ title, expected }) => {
    if (expected === undefined) {
      const feedback = violationInStructure(title, compiled);
      return { title, group: "design" as const, passed: feedback === undefined, feedback };
    }
    const { seen, error } = observations.shift() ?? {};
    return {
      title,
      group: "behaviour" as const,
      passed: seen === expected,
      feedback: seen ?? error,
    };
  });
  return { passed: checks.every(({ passed }) => passed), checks };
}
