import { type Failure, failureOf } from "../failure.ts";
import { LoadedProgram } from "../loaded_program.ts";
import type { Sandbox } from "../sandbox.ts";
import { classesReachedBy } from "./reach.ts";
import { requireStepsToPass, type StepOutcome, TestContext } from "./test_context.ts";
import type { DeclaredTest, HookName } from "./test_list.ts";

const ONLY_WAS_USED = 'The "only" option is used, so this run fails, as it does under deno test. ' +
  "Remove it to run every test.";

/** Why a test, or a whole file of tests, failed. */
export interface Thrown {
  readonly error: unknown;
  readonly failure: Failure;
}

export interface TestOutcome {
  readonly name: string;
  readonly isIgnored: boolean;
  /** Left out unless the test failed. */
  readonly thrown?: Thrown;
  readonly steps: readonly StepOutcome[];
  readonly printed: readonly string[];
}

/** The run passes if neither it nor any of its tests has `thrown`. */
export interface TestRun {
  readonly outcomes: readonly TestOutcome[];
  /** A failure that belongs to no single test: the file or a hook threw, or `only` is used. */
  readonly thrown?: Thrown;
  /** What had been printed before the first test began. */
  readonly printed: readonly string[];
}

interface RunOptions {
  /** Otherwise an endless loop ends the run, and the later tests have no outcome. */
  readonly survivesEndlessLoops?: boolean;
  /** Is given the classes that the passing tests reach. */
  readonly reached?: Set<string>;
}

/** Runs the tests that a program has declared so far, and reaches the verdict of `deno test`. */
export class TestRunner {
  readonly tests: readonly DeclaredTest[];
  private readonly usesOnly: boolean;

  constructor(private readonly program: LoadedProgram) {
    this.tests = program.tests.take();
    this.usesOnly = this.tests.some(({ only }) => only);
  }

  runAll({ survivesEndlessLoops, reached }: RunOptions = {}): TestRun {
    const { program } = this;
    const { sandbox } = program;
    const outcomes: TestOutcome[] = [];
    const unready = attempt(program, reached, () => this.runHooks("beforeAll"));
    const printed = sandbox.output.take();
    for (const test of unready ? [] : this.tests) {
      const steps: StepOutcome[] = [];
      const thrown = attempt(program, reached, () => this.call(test, steps));
      const isIgnored = this.isIgnored(test);
      outcomes.push({ name: test.name, isIgnored, thrown, steps, printed: sandbox.output.take() });
      if (sandbox.time.isOverdue && !survivesEndlessLoops) return { outcomes, printed };
    }
    const untidy = attempt(program, reached, () => this.runHooks("afterAll"));
    const misused = this.usesOnly ? thrownBy(new Error(ONLY_WAS_USED), sandbox) : undefined;
    const thrown = unready ?? untidy ?? misused;
    return { outcomes, thrown, printed: [...printed, ...sandbox.output.take()] };
  }

  /** Runs one test between its hooks, unless it is ignored, and throws if it fails. */
  call(test: DeclaredTest, steps: StepOutcome[] = []): void {
    if (this.isIgnored(test)) return;
    const { sandbox, tests, loop } = this.program;
    sandbox.beginWork();
    try {
      this.runHooks("beforeEach");
      tests.inside(() => {
        loop.waitFor(test.fn(new TestContext(test.name, steps, loop.globals)));
        requireStepsToPass(steps);
        loop.runJobs();
      });
    } finally {
      this.runHooks("afterEach");
    }
  }

  runHooks(name: HookName): void {
    const { sandbox, tests, loop } = this.program;
    for (const hook of tests.hooksCalled(name)) {
      if (name.endsWith("All")) sandbox.beginWork();
      loop.waitFor(hook());
    }
  }

  private isIgnored({ ignore, only }: DeclaredTest): boolean {
    return Boolean(ignore) || (this.usesOnly && !only);
  }
}

/** Loads a test file afresh, as `deno test` does, and runs its tests. */
export function runTestFile(sandbox: Sandbox, file: string, options: RunOptions = {}): TestRun {
  const program = new LoadedProgram(sandbox);
  const thrown = attempt(program, options.reached, () => program.run([file]));
  if (thrown) return { outcomes: [], thrown, printed: sandbox.output.take() };
  return new TestRunner(program).runAll(options);
}

/** Runs the tests that have been declared, prints their results, and names those that fail. */
export function runAndPrintTests(program: LoadedProgram): string[] {
  const { output, time } = program.sandbox;
  const run = new TestRunner(program).runAll();
  const failed = run.outcomes.filter(({ thrown }) => thrown).map(({ name }) => name);
  const lines = [...run.printed, ...run.outcomes.flatMap(linesOf)];
  for (const line of run.thrown ? [...lines, run.thrown.failure.message] : lines) {
    output.print(line);
  }
  time.throwIfOverdue();
  return run.thrown ? [...failed, "the tests as a whole"] : failed;
}

function linesOf({ name, isIgnored, thrown, printed }: TestOutcome): string[] {
  if (isIgnored) return [];
  const verdict = thrown ? [`${name} ... FAILED`, thrown.failure.message] : [`${name} ... ok`];
  return [...printed, ...verdict];
}

/** Gives what the action throws. If it throws nothing, what it reached is added to `reached`. */
function attempt(
  program: LoadedProgram,
  reached: Set<string> | undefined,
  action: () => void,
): Thrown | undefined {
  try {
    if (reached === undefined) action();
    else for (const name of classesReachedBy(action, program)) reached.add(name);
  } catch (error) {
    return thrownBy(error, program.sandbox);
  }
}

function thrownBy(error: unknown, { blame }: Sandbox): Thrown {
  return { error, failure: failureOf(error, blame) };
}
