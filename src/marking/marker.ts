import { HUSH_SCRIPT } from "../runs/sandbox.ts";
import type { Code } from "../compiler/code.ts";
import { isStackOverflow } from "../compiler/stack_overflow.ts";
import { type Compilation, type Compiled, wordsOf } from "../compiler/advice/remark.ts";
import type { Check, CheckResult, Exercise, Verdict } from "../course/exercise.ts";
import type { Observation } from "./observe.ts";
import { faultInStructure } from "./structure.ts";

const MAX_QUOTED_CHARACTERS = 200;

/** What marking needs from the place where it runs: a page, or the command line. */
export interface MarkingGear {
  /** The text of a `TracedModules` object. */
  readonly modulesScript: string;
  /** `observer_worker.ts`, bundled. */
  readonly observerScript: string;
  compile(source: Code | string): Promise<Compilation>;
  /** Runs a script in a confined worker and gives its first message, or throws why none came. */
  confine(script: string): Promise<unknown>;
}

/**
 * Marks a learner's code. The confined worker only says what it saw, and is never told what it
 * should see, so nothing that a submission prints or posts can count as a pass.
 */
export class Marker {
  constructor(private readonly gear: MarkingGear) {}

  async mark(exercise: Exercise, source: Code | string): Promise<Verdict> {
    try {
      return await this.markCompilation(exercise, await this.gear.compile(source));
    } catch (error) {
      return refusal(exercise, (error as Error).message);
    }
  }

  async markCompilation(exercise: Exercise, { compiled, remarks }: Compilation): Promise<Verdict> {
    if (compiled === undefined) {
      return refusal(exercise, `It does not compile. ${wordsOf(remarks[0])}`);
    }
    const present = [...compiled.functions, ...compiled.program.index.classes.map((it) => it.name)];
    const missing = exercise.needs.find((name) => !present.includes(name));
    if (missing) return refusal(exercise, `The checks need \`${missing}\`, and there is none.`);
    try {
      const answer = await this.gear.confine(this.scriptFor(exercise, compiled));
      const observations: Observation[] = Array.isArray(answer) ? answer : [];
      const checks = exercise.checks.map((check) =>
        resultOf(
          check,
          check.expected === undefined
            ? faultInStructure(check.title, compiled)
            : faultInBehaviour(check.expected, observations.shift()),
        )
      );
      return { passed: checks.every(({ passed }) => passed), checks };
    } catch (error) {
      return refusal(exercise, (error as Error).message);
    }
  }

  private scriptFor({ experiments, checks, scene }: Exercise, { program }: Compiled): string {
    const count = checks.filter(({ expected }) => expected !== undefined).length;
    // As arguments, the parts cannot see each other.
    return `"use strict"; ((TRIAL, HUSH) => {\n${this.gear.observerScript}\n})({
      modules: ${this.gear.modulesScript}, guest: ${program.script}, experiments: ${experiments},
      count: ${count}, world: "${scene.spec.world}",
    }, () => {${HUSH_SCRIPT}});`;
  }
}

/** The verdict on code whose checks could not be tried. */
export function refusal({ checks }: Exercise, problem: string): Verdict {
  return {
    passed: false,
    problem,
    checks: checks.map((check) => ({ ...labelOf(check), passed: false })),
  };
}

function labelOf({ title, expected }: Check): Pick<CheckResult, "title" | "group"> {
  return { title, group: expected === undefined ? "design" : "behaviour" };
}

function resultOf(check: Check, fault: string | undefined): CheckResult {
  if (fault === undefined) return { ...labelOf(check), passed: true };
  const feedback = check.advice ? `${fault} ${check.advice}` : fault;
  return { ...labelOf(check), passed: false, feedback };
}

function faultInBehaviour(expected: string, observation?: Observation): string | undefined {
  const { seen, error, line } = observation ?? {};
  if (seen === expected) return undefined;
  if (typeof seen === "string") return `Expected \`${expected}\`, but got ${quoted(seen)}.`;
  if (typeof error !== "string") return "This was not tried, because the code did not finish.";
  const cause = isStackOverflow(error)
    ? "Methods went on calling each other without end"
    : error.slice(0, MAX_QUOTED_CHARACTERS);
  const where = typeof line === "number" ? ` at line ${line}` : "";
  return `Expected \`${expected}\`, but it stopped${where}: ${cause.replace(/(?<![.?!])$/, ".")}`;
}

function quoted(seen: string): string {
  return seen === "" ? "nothing" : `\`${seen.slice(0, MAX_QUOTED_CHARACTERS)}\``;
}
