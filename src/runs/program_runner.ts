import type { TracedGuest, TracedModules } from "../compiler/traced_modules.ts";
import type { AssertionError } from "../library/assert.ts";
import { failureOf } from "../sandbox/failure.ts";
import { LoadedProgram } from "../sandbox/loaded_program.ts";
import { Sandbox, type SandboxOptions } from "../sandbox/sandbox.ts";
import {
  runAndPrintTests,
  runTestFile,
  type TestOutcome,
  TestRunner,
} from "../sandbox/testing/test_runner.ts";
import { StackProbe } from "../xray/probe.ts";
import { spellOut } from "../xray/spell_out.ts";
import { Halt, Stepper } from "../xray/stepper.ts";
import type { ProgramRequest, Reply, Stop, TestRequest, TestResult } from "./messages.ts";
import { stopOf } from "./stop.ts";

const MAX_SIDE_CHARACTERS = 2_000;

type Entries = ProgramRequest["entries"];
type Stepping = NonNullable<ProgramRequest["stepping"]>;

/** Runs a learner's code once, with no world: as a program, as tests, or up to one step of either. */
export class ProgramRunner {
  constructor(
    private readonly modules: TracedModules,
    private readonly guest: TracedGuest,
    private readonly pulse: () => void,
  ) {}

  answer(request: ProgramRequest | TestRequest): Reply {
    if (request.type === "test") return this.test(request.file);
    const { entries, stepping } = request;
    return stepping ? this.step(entries, stepping) : this.run(entries);
  }

  private newSandbox(options: SandboxOptions = {}): Sandbox {
    return new Sandbox(this.modules, this.guest, { ...options, pulse: this.pulse });
  }

  private run(entries: Entries): Reply {
    const sandbox = this.newSandbox();
    try {
      const program = new LoadedProgram(sandbox).run(entries);
      if (this.guest.printsTests) runAndPrintTests(program);
      return { printed: sandbox.output.take() };
    } catch (error) {
      return { failure: failureOf(error, sandbox.blame), printed: sandbox.output.take() };
    }
  }

  private test(file: string): Reply {
    const run = runTestFile(this.newSandbox(), file, { survivesEndlessLoops: true });
    return {
      printed: run.printed,
      failure: run.thrown?.failure,
      tests: run.outcomes.map(resultOf),
    };
  }

  private step(entries: Entries, { test, step, hiddenFields }: Stepping): Reply {
    const probe = new StackProbe();
    let stop: Stop | undefined;
    const stepper: Stepper = new Stepper(step, (kind, error) => {
      stop = stopOf({ kind, error, program, stepper, probe }, new Set(hiddenFields));
    });
    const program = new LoadedProgram(this.newSandbox({ probe, stepper }));
    const failure = untilHalted(() => {
      try {
        stepper.isCounting = test === undefined;
        program.run(entries);
        if (test === undefined) stepper.end();
        else stepThroughTest(program, test, stepper);
      } catch (error) {
        stepper.fail(error);
        return error instanceof Halt ? undefined : failureOf(error, program.sandbox.blame);
      }
    });
    return step === undefined ? { itinerary: stepper.itinerary, failure } : { stop };
  }
}

function stepThroughTest(program: LoadedProgram, position: number, stepper: Stepper): void {
  const runner = new TestRunner(program);
  for (const earlier of runner.tests.slice(0, position)) {
    try {
      runner.call(earlier);
    } catch {
      // It is run only for what it leaves behind for the later tests.
    }
  }
  program.sandbox.output.take();
  stepper.isCounting = true;
  runner.call(runner.tests[position]);
}

function untilHalted<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
  }
}

function resultOf({ name, isIgnored, thrown, printed }: TestOutcome): TestResult {
  return { name, isIgnored, failure: thrown?.failure, sides: sidesOf(thrown?.error), printed };
}

function sidesOf(error: unknown): TestResult["sides"] {
  const sides = error instanceof Error ? (error as AssertionError).sides : undefined;
  const spell = (value: unknown): string => spellOut(value).slice(0, MAX_SIDE_CHARACTERS);
  return sides && { expected: spell(sides.expected), actual: spell(sides.actual) };
}
