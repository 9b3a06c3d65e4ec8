import type { Frame } from "../core/frame.ts";
import type { BenchOutcome, ValueFacts } from "../sandbox/bench_log.ts";
import type { Failure } from "../sandbox/failure.ts";
import type { Question } from "../sandbox/terminal/input.ts";
import type { StepOutcome } from "../sandbox/testing/test_context.ts";
import type { ClockReading } from "../sandbox/waiting/calendar.ts";
import type { Breakpoints } from "../xray/breakpoints.ts";
import type { Inspection, ObjectPath } from "../xray/inspection.ts";
import type { Call } from "../xray/probe.ts";
import type { Command, RunSpec, TimedCommand } from "./run_spec.ts";
import type { Heap } from "../xray/heap.ts";
import type { Goal, Itinerary, StepKind } from "../xray/stepper.ts";

/** What the X-ray wants to know. */
export interface Watch {
  /** The actor whose goes are recorded. */
  readonly follow?: number;
  /** The object to read. Left out, it is the followed actor. */
  readonly inspect?: ObjectPath;
  /** Members, such as `Puffball.onRemoved`, that stop the run when they run. */
  readonly breakOn?: readonly string[];
}

type WorldAction =
  | { readonly type: "start"; readonly spec: RunSpec; readonly watch?: Watch }
  | { readonly type: "advance"; readonly ticks: number; readonly commands?: readonly Command[] }
  | { readonly type: "seek"; readonly tick: number }
  | { readonly type: "command"; readonly commands: readonly Command[] }
  | { readonly type: "watch"; readonly watch: Watch | undefined };

export type WorldRequest = WorldAction & {
  /** The reply says if one of these is passed, and then no further tick is played. */
  readonly breakpoints?: Breakpoints;
};

/** All that decides a program's run besides its code. With this, it can be run again exactly. */
export interface Tape {
  /** For `Math.random`. */
  readonly seed?: number;
  /** The lines that the user has typed. */
  readonly answers: readonly string[];
  readonly clockReadings: readonly ClockReading[];
}

export const BLANK_TAPE: Tape = { answers: [], clockReadings: [] };

/** For code that was compiled with steps. */
export interface Stepping {
  /** Left out, the reply has the itinerary instead of a stop. */
  readonly goal?: Goal;
  readonly breakpoints?: Breakpoints;
  readonly hiddenFields: readonly string[];
}

/** Runs a learner's code with no world, afresh each time. */
export interface ProgramRequest {
  readonly type: "program";
  /** The files to start from. Left out: all but the tests. */
  readonly entries?: readonly string[];
  /** The place, among the file's tests, of the one to step through. */
  readonly test?: number;
  readonly tape?: Tape;
  /** Lifts the time limit, where the user has a Stop button. */
  readonly isPatient?: boolean;
  readonly recordsCalls?: boolean;
  /** Asks for the state of the bench. */
  readonly bench?: Pick<Stepping, "hiddenFields">;
  readonly stepping?: Stepping;
}

/** Runs the tests of one file. */
export interface TestRequest {
  readonly type: "test";
  readonly file: string;
}

/** Where a world's code passed a breakpoint. */
export interface Passed {
  /** As a `Supervisor` is told it. */
  readonly moment: number;
  /** The tick at which that moment began. */
  readonly tick: number;
}

/** Steps through the moment in which a world passed a breakpoint. */
export interface MomentRequest {
  readonly type: "moment";
  /** With the commands that had been given by then. */
  readonly spec: RunSpec;
  readonly passed: Passed;
  readonly stepping: Stepping;
}

export type Request = WorldRequest | ProgramRequest | TestRequest | MomentRequest;

export interface TestResult {
  readonly name: string;
  readonly isIgnored: boolean;
  /** Left out if it passed. */
  readonly failure?: Failure;
  readonly sides?: { readonly expected: string; readonly actual: string };
  readonly steps: readonly Pick<StepOutcome, "name" | "state">[];
  readonly printed: readonly string[];
}

export interface BenchVariable extends ValueFacts {
  readonly name: string;
  readonly fields: readonly (ValueFacts & { readonly name: string })[];
}

/** The bench, once the lines of the code pad have run. */
export interface BenchState {
  readonly outcomes: readonly BenchOutcome[];
  readonly variables: readonly BenchVariable[];
  readonly heap: Heap;
}

/** A program, stopped at one step. */
export interface Stop {
  readonly step: number;
  /** How many of the learner's calls are under way. */
  readonly depth: number;
  readonly kind: StepKind;
  readonly file: string;
  readonly line: number;
  /** The call that it is in. Empty at the top of a file. */
  readonly title: string;
  /** The calls of members that are under way, the outermost first. */
  readonly calls: readonly Call[];
  readonly heap: Heap;
  readonly printed: readonly string[];
  readonly error?: string;
}

/** Calls that really happened, and why they were recorded. */
export interface Recording {
  readonly cause: "go" | "by hand" | "break";
  readonly tick: number;
  readonly calls: readonly Call[];
  /** The member that stopped the run, when the cause is a break. */
  readonly brokeOn?: string;
}

export interface Readout {
  /** The followed actor. Creating an object by hand, or a break, moves it. */
  readonly follow?: number;
  readonly inspection?: Inspection;
  readonly recording?: Recording;
  /** The members that ran since the last report. */
  readonly ran: readonly string[];
}

/** A played game has a command for nearly every tick, so only what is new is sent. */
export interface HistoryChange {
  /** How many of the earlier commands still stand. */
  readonly kept: number;
  readonly added: readonly TimedCommand[];
}

export function historyAfter(
  history: readonly TimedCommand[],
  change: HistoryChange | undefined,
): readonly TimedCommand[] {
  return change ? history.slice(0, change.kept).concat(change.added) : history;
}

/** The state of a run after a request. */
export interface Report<Status = unknown> {
  readonly frame: Frame<Status>;
  /** True if this frame does not follow on from the last, so there is nothing to animate. */
  readonly jumped: boolean;
  readonly horizon: number;
  readonly isAltered: boolean;
  /** The classes that can be created in this world. */
  readonly kinds: readonly string[];
  /** The ancestors of each of a learner's classes, nearest first. */
  readonly guests: Readonly<Record<string, readonly string[]>>;
  readonly historyChange?: HistoryChange;
  readonly readout?: Readout;
}

export interface Reply {
  readonly report?: Report;
  readonly tests?: readonly TestResult[];
  readonly itinerary?: Itinerary;
  readonly stop?: Stop;
  readonly bench?: BenchState;
  /** The calls that a program made, and every member that ran, if they were asked for. */
  readonly calls?: readonly Call[];
  readonly ran?: readonly string[];
  /** What a program is waiting to be told. */
  readonly question?: Question;
  readonly clockReadings?: readonly ClockReading[];
  readonly passed?: Passed;
  readonly failure?: Failure;
  /** The latest lines that the learner's code had logged by now. Sent only when they have changed. */
  readonly printed?: readonly string[];
}

/** Hears what a long program has printed so far. */
export type OnPrinted = (lines: readonly string[]) => void;

/** The way to an engine, wherever it runs. Replies come in the order of the requests. */
export interface Connection {
  send(request: Request, onPrinted?: OnPrinted): Promise<Reply>;
  close(): void;
}
