import type { TracedGuest, TracedModules } from "../compiler/traced_modules.ts";
import { Random } from "../core/random.ts";
import type { AssertionError } from "../library/assert.ts";
import { Exit } from "../sandbox/exit.ts";
import { type Failure, failureOf } from "../sandbox/failure.ts";
import { PATIENT_CLOCK } from "../sandbox/limits/time_limit.ts";
import { LoadedProgram } from "../sandbox/loaded_program.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { type Question, Unanswered } from "../sandbox/terminal/input.ts";
import {
  runAndPrintTests,
  runTestFile,
  type TestOutcome,
  TestRunner,
} from "../sandbox/testing/test_runner.ts";
import type { Pulse } from "../sandbox/channel/serve.ts";
import { type Call, type Probe, StackProbe } from "../xray/probe.ts";
import { spellOut } from "../xray/spell_out.ts";
import {
  BLANK_TAPE,
  type ProgramRequest,
  type Reply,
  type Stepping,
  type Stop,
  type TestRequest,
  type TestResult,
} from "./messages.ts";
import { benchOf, stopOf } from "./stop.ts";

const MAX_SIDE_CHARACTERS = 2_000;

/** Ends a run that has reached its step. */
class Halt extends Error {}

/** Runs a learner's code once, with no world: as a program, as tests, or up to one step of either. */
export class ProgramRunner {
  constructor(
    private readonly modules: TracedModules,
    private readonly guest: TracedGuest,
    private readonly pulse: Pulse,
  ) {}

  answer(request: ProgramRequest | TestRequest): Reply {
    if (request.type === "test") return this.test(request.file);
    return request.stepping ? this.step(request, request.stepping) : this.run(request);
  }

  /** A program is given the answers that have been typed so far, and stops at the next question. */
  private load(request: ProgramRequest, probe?: Probe): LoadedProgram {
    const { tape: { seed, answers, clockReadings } = BLANK_TAPE, isPatient, test } = request;
    const unused = [...answers];
    const keyboard = (question: Question): string => {
      const answer = unused.shift() ?? sandbox.time.interrupt(new Unanswered(question));
      sandbox.output.print(`${question.text} ${answer}`);
      return answer;
    };
    const sandbox: Sandbox = new Sandbox(this.modules, this.guest, {
      probe,
      clockReadings,
      clock: isPatient ? PATIENT_CLOCK : undefined,
      keyboard: test === undefined ? keyboard : undefined,
      pulse: () => this.pulse(() => sandbox.output.lines),
    });
    if (seed !== undefined) sandbox.random = new Random(seed);
    return new LoadedProgram(sandbox);
  }

  private run(request: ProgramRequest): Reply {
    const program = this.load(request);
    const { sandbox } = program;
    let ending: Reply = {};
    const work = (): void =>
      void (ending = endingOf(program, request, () => runToTheEnd(program, request)));
    let calls: Call[] | undefined;
    if (request.recordsCalls) calls = sandbox.probe.record(() => true, work);
    else work();
    const bench = request.bench && benchOf(program, new Set(request.bench.hiddenFields));
    return { ...ending, calls, ran: [...sandbox.probe.ran], bench, printed: sandbox.output.take() };
  }

  private test(file: string): Reply {
    const sandbox = new Sandbox(this.modules, this.guest, { pulse: this.pulse });
    const run = runTestFile(sandbox, file, { survivesEndlessLoops: true });
    return {
      printed: run.printed,
      failure: run.thrown?.failure,
      tests: run.outcomes.map(resultOf),
    };
  }

  private step(request: ProgramRequest, { goal, breakpoints, hiddenFields }: Stepping): Reply {
    const probe = new StackProbe();
    const program = this.load(request, probe);
    const { stepper, time } = program.sandbox;
    let stop: Stop | undefined;
    const begin = (): void =>
      stepper.begin({
        goal,
        breakpoints,
        onArrival: (kind, error) =>
          stop = stopOf({ kind, error, program, probe }, new Set(hiddenFields)),
        onFinish: () => time.interrupt(new Halt()),
      });
    time.onInterrupt = (cause) =>
      (cause instanceof Unanswered || isCleanExit(cause, request)) && stepper.end();
    const ending = endingOf(program, request, () => {
      try {
        if (request.test === undefined) {
          begin();
          runToTheEnd(program, request);
        } else stepThroughTest(program.run(request.entries), request.test, begin);
      } catch (error) {
        stepper.fail(stepper.top, error);
        throw error;
      }
      stepper.end();
    });
    return goal === undefined ? { ...ending, itinerary: stepper.itinerary } : { stop };
  }
}

function runToTheEnd(program: LoadedProgram, { entries }: ProgramRequest): void {
  program.run(entries).loop.runToTheEnd();
  if (program.sandbox.guest!.printsTests) runAndPrintTests(program);
}

/** Carries out a program's work, and says whether it failed or is waiting for an answer. */
function endingOf({ sandbox }: LoadedProgram, request: ProgramRequest, work: () => void): Reply {
  let failure: Failure | undefined;
  let question: Question | undefined;
  try {
    work();
    sandbox.time.throwIfOverdue();
  } catch (error) {
    if (error instanceof Unanswered) question = error.question;
    else if (!(error instanceof Halt) && !isCleanExit(error, request)) {
      failure = failureOf(error, sandbox.blame);
    }
  }
  return { failure, question, clockReadings: sandbox.calendar.readings };
}

/** A test that exits has failed, and the bench must say why its later lines do not run. */
function isCleanExit(error: unknown, { test, bench }: ProgramRequest): boolean {
  return error instanceof Exit && error.code === 0 && test === undefined && bench === undefined;
}

function stepThroughTest(program: LoadedProgram, position: number, begin: () => void): void {
  const runner = new TestRunner(program);
  runner.runHooks("beforeAll");
  for (const earlier of runner.tests.slice(0, position)) {
    try {
      runner.call(earlier);
    } catch {
      // It is run only for what it leaves behind for the later tests.
    }
  }
  program.sandbox.output.take();
  begin();
  runner.call(runner.tests[position]);
}

function resultOf({ name, isIgnored, thrown, steps, printed }: TestOutcome): TestResult {
  return {
    name,
    isIgnored,
    printed,
    failure: thrown?.failure,
    sides: sidesOf(thrown?.error),
    steps: steps.map(({ name, state }) => ({ name, state })),
  };
}

function sidesOf(error: unknown): TestResult["sides"] {
  const sides = error instanceof Error ? (error as AssertionError).sides : undefined;
  const spell = (value: unknown): string => spellOut(value).slice(0, MAX_SIDE_CHARACTERS);
  return sides && { expected: spell(sides.expected), actual: spell(sides.actual) };
}
