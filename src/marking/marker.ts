import { HUSH_SCRIPT } from "../sandbox/channel/frame_port.ts";
import type { Code } from "../compiler/code.ts";
import { isStackOverflow } from "../sandbox/error_words.ts";
import { type Compilation, type Compiled, wordsOf } from "../compiler/advice/diagnostic.ts";
import type { Check, CheckResult, Exercise, Verdict } from "../course/exercise.ts";
import type { Experimenting } from "../course/assignment.ts";
import type { Exam, Violations } from "./examiner/examine.ts";
import type { TestOutcomes } from "./examiner/own_tests.ts";
import type { Observation } from "./observe.ts";
import { violationInStructure } from "./structure.ts";

const MAX_QUOTED_CHARACTERS = 200;

/** What marking needs from the place where it runs: a page, or the command line. */
export interface MarkingGear {
  /** The text of a `TracedModules` object. */
  readonly modulesScript: string;
  /** `observer_worker.ts`, bundled. */
  readonly observerScript: string;
  compile(code: Code, wantsCritique?: boolean): Promise<Compilation>;
  /** Runs scripts in one confined worker and gives its answer, or throws why none came. */
  confine(...scripts: string[]): Promise<unknown>;
}

/**
 * Marks a learner's code. The confined worker only says what it saw, and is never told what it
 * should see, so nothing that a submission prints or posts can count as a pass.
 */
export class Marker {
  /** Our part of every trial. It is sent by itself, so that it need be compiled only once. */
  private readonly opening: string;

  constructor(readonly gear: MarkingGear) {
    const { observerScript, modulesScript } = gear;
    // As arguments, the parts cannot see each other.
    this.opening = `"use strict"; globalThis.startTrial = (theirs) => {
      delete globalThis.startTrial;
      ((TRIAL, HUSH) => {\n${observerScript}\n})(
        { ...theirs, modules: ${modulesScript} }, () => {${HUSH_SCRIPT}});
    };`;
  }

  async mark(exercise: Exercise, code: Code): Promise<Verdict> {
    try {
      return await this.markCompilation(exercise, await this.gear.compile(code));
    } catch (error) {
      return { ...refusal(exercise, (error as Error).message), isInconclusive: true };
    }
  }

  markCompilation(exercise: Exercise, compilation: Compilation): Promise<Verdict> {
    return this.experiment(
      { ...exercise, world: exercise.scene?.spec.world ?? "forest" },
      compilation,
    );
  }

  async experiment(
    exercise: Experimenting,
    { compiled, diagnostics }: Compilation,
  ): Promise<Verdict> {
    if (compiled === undefined) {
      return refusal(exercise, `It does not compile. ${wordsOf(diagnostics[0])}`);
    }
    const present = [...compiled.functions, ...compiled.program.index.classes.map((it) => it.name)];
    const missing = exercise.needs.find((name) => !present.includes(name));
    if (missing) return refusal(exercise, `The checks need \`${missing}\`, and there is none.`);
    try {
      const observations = await this.observe(exercise, compiled);
      const checks = exercise.checks.map((check) =>
        resultOf(
          check,
          check.expected === undefined
            ? violationInStructure(check.title, compiled)
            : violationInBehaviour(check.expected, observations.shift()),
        )
      );
      return { passed: checks.every(({ passed }) => passed), checks };
    } catch (error) {
      return { ...refusal(exercise, (error as Error).message), isInconclusive: true };
    }
  }

  /** What each check of behaviour sees when it is run on the code. */
  async observe(
    { checks, experiments, world }: Experimenting,
    compiled: Compiled,
  ): Promise<Observation[]> {
    const count = checks.filter(({ expected }) => expected !== undefined).length;
    const answer = await this.confine(compiled, { count, world }, `experiments: ${experiments}`);
    return Array.isArray(answer) ? answer : [];
  }

  /** Tries the rules of an assignment. They are judged in the worker, out of the project's reach. */
  async examine(compiled: Compiled, exam: Omit<Exam, "modules" | "guest">): Promise<Violations> {
    return await this.confine(compiled, exam) as Violations;
  }

  async tryTests(compiled: Compiled, isBroken = false): Promise<TestOutcomes> {
    const outcomes = this.confine(compiled, { testFiles: compiled.testFiles, isBroken });
    // A mistake that was made on purpose may well use up all the memory.
    return await (isBroken
      ? outcomes.catch(() => ({ passed: [], objected: [] }))
      : outcomes) as TestOutcomes;
  }

  /** The worker's `TRIAL` is `data`, with our code, the learner's and any `more`. */
  private confine({ program }: Compiled, data: object, more = ""): Promise<unknown> {
    const theirs = `{ ...${JSON.stringify(data)}, guest: ${program.script}, ${more}\n}`;
    return this.gear.confine(this.opening, `"use strict"; startTrial(${theirs});`);
  }
}

/** The verdict on code whose checks could not be tried. */
export function refusal({ checks }: Pick<Exercise, "checks">, problem: string): Verdict {
  return {
    passed: false,
    problem,
    checks: checks.map((check) => ({ ...labelOf(check), passed: false })),
  };
}

function labelOf({ title, expected }: Check): Pick<CheckResult, "title" | "group"> {
  return { title, group: expected === undefined ? "design" : "behaviour" };
}

function resultOf(check: Check, violation: string | undefined): CheckResult {
  if (violation === undefined) return { ...labelOf(check), passed: true };
  const feedback = check.advice ? `${violation} ${check.advice}` : violation;
  return { ...labelOf(check), passed: false, feedback };
}

function violationInBehaviour(expected: string, observation?: Observation): string | undefined {
  const { seen, error, line } = observation ?? {};
  if (seen === expected) return undefined;
  if (typeof seen === "string") return `Expected \`${expected}\`, but got ${quoted(seen)}.`;
  if (typeof error !== "string") return "This was not tried, because the code did not finish.";
  const cause = isStackOverflow(error)
    ? "The calls went too deep. Does a method call itself without end?"
    : error.slice(0, MAX_QUOTED_CHARACTERS);
  const where = typeof line === "number" ? ` at line ${line}` : "";
  return `Expected \`${expected}\`, but it stopped${where}: ${cause.replace(/(?<![.?!])$/, ".")}`;
}

function quoted(seen: string): string {
  return seen === "" ? "nothing" : `\`${seen.slice(0, MAX_QUOTED_CHARACTERS)}\``;
}
