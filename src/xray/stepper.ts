import { type Breakpoints, isBreakpoint } from "./breakpoints.ts";

/** Past this many, going to a step would take too long, since each is reached by running again. */
export const MAX_STEPS = 100_000;
/** Calls that go deeper than this only repeat themselves, and would soon fill the stack. */
export const MAX_DEPTH = 300;
const MAX_LISTED = 2_000;

type Readers = Readonly<Record<string, () => unknown>>;

/** A call has begun, a statement is next, a call is ending well or badly, or all is done. */
export type StepKind = "call" | "statement" | "return" | "throw" | "end";

/** A call that is under way, or the top of a file. */
export interface Activation {
  readonly title: string;
  file: string;
  line: number;
  readers: Readers;
}

/** A whole run in outline. */
export interface Itinerary {
  steps: number;
  readonly calls: { readonly step: number; readonly depth: number; readonly title: string }[];
  /** The steps that are at a breakpoint. */
  readonly breaks: number[];
  /** The step at which the latest error was thrown. */
  thrownAt?: number;
  /** Why the later steps are left out, if they are. */
  cut?: "too long" | "too deep";
}

/** The step to stop at: the first from `step` on that has at most `depth` calls under way. */
export interface Goal {
  readonly step: number;
  readonly depth?: number;
}

export interface Walk {
  /** Left out, the walk only makes the itinerary. */
  readonly goal?: Goal;
  readonly breakpoints?: Breakpoints;
  onArrival(kind: StepKind, error?: unknown): void;
  /** Is called when no more steps are wanted. It may throw, to end the run. */
  onFinish(): void;
}

/** What code with steps talks to. It counts them, and says when the wanted one has come. */
export class Stepper {
  /** While this is false, the code only checks it and moves on. */
  on = false;
  itinerary: Itinerary = { steps: 0, calls: [], breaks: [] };
  /** The top of whichever file is running. */
  readonly top: Activation = { title: "", file: "", line: 1, readers: {} };
  /** The outermost first. */
  stack: Activation[] = [this.top];
  private walk: Walk | undefined;
  private latestFile = "";
  private unwinding: { readonly error: unknown } | undefined;

  /** Counts steps from now on. */
  begin(walk: Walk): void {
    this.on = true;
    this.walk = walk;
    this.itinerary = { steps: 0, calls: [], breaks: [] };
    this.stack = [Object.assign(this.top, { file: "", line: 1, readers: {} })];
    this.unwinding = undefined;
  }

  enter(title: string, file: string, line: number, readers: Readers): Activation {
    const call = { title, file, line, readers };
    if (!this.on) return call;
    const { calls, steps } = this.itinerary;
    if (calls.length < MAX_LISTED) calls.push({ step: steps, depth: this.stack.length - 1, title });
    this.stack.push(call);
    this.step("call");
    return call;
  }

  reach(call: Activation, file: string, line: number, readers: Readers): void {
    this.unwinding = undefined;
    this.resume(Object.assign(call, { file, line, readers }));
    this.step("statement");
  }

  /** A call gives way at an `await` or a `yield`. The value passes through. */
  suspend<T>(call: Activation, value: T): T {
    if (this.stack.at(-1) === call) this.stack.pop();
    return value;
  }

  /** An error is leaving a call. Only the innermost makes a step of it. */
  fail(call: Activation, error: unknown): void {
    if (!this.on || (this.unwinding && this.unwinding.error === error)) return;
    this.unwinding = { error };
    this.itinerary.thrownAt = this.itinerary.steps;
    this.resume(call);
    this.step("throw", error);
  }

  leave(call: Activation, line: number): void {
    if (!this.on) return;
    this.resume(Object.assign(call, { line }));
    if (this.unwinding === undefined) this.step("return");
    this.stack.pop();
  }

  /** The last step. It stays in the call that is under way, if the run was ended inside one. */
  end(): void {
    if (!this.on) return;
    if (this.stack.length === 1) this.top.readers = {};
    this.top.file ||= this.latestFile;
    this.step("end");
    this.on = false;
  }

  /** Makes a call the innermost. One that had given way is put back. */
  private resume(call: Activation): void {
    const position = this.stack.lastIndexOf(call);
    if (position < 0) this.stack.push(call);
    else this.stack.length = position + 1;
  }

  private step(kind: StepKind, error?: unknown): void {
    const { itinerary, stack } = this;
    const { goal, breakpoints = {}, onArrival, onFinish } = this.walk!;
    const step = itinerary.steps++;
    const { file, line } = stack.at(-1)!;
    this.latestFile = file;
    const isAtBreak = (kind === "statement" || kind === "call") &&
      isBreakpoint(breakpoints, file, line);
    if (isAtBreak && itinerary.breaks.length < MAX_LISTED) itinerary.breaks.push(step);
    // The first breakpoint is waited for, however late it comes.
    const start = Object.keys(breakpoints).length === 0 ? 0 : itinerary.breaks[0] ?? Infinity;
    if (stack.length > MAX_DEPTH) itinerary.cut = "too deep";
    else if (itinerary.steps - start >= MAX_STEPS) itinerary.cut = "too long";
    const isLast = kind === "end" || itinerary.cut !== undefined;
    const isWanted = goal !== undefined &&
      (isLast || step >= goal.step && stack.length - 1 <= (goal.depth ?? Infinity));
    if (isWanted) onArrival(kind, error);
    if (!isWanted && itinerary.cut === undefined) return;
    this.on = false;
    onFinish();
  }
}

/** The variables of a call that have been given a value by now. */
export function variablesOf({ readers }: Pick<Activation, "readers">): [string, unknown][] {
  return Object.entries(readers).flatMap(([name, read]): [string, unknown][] => {
    try {
      return [[name, read()]];
    } catch {
      // Its declaration has not been reached, or `this` is waiting for `super(…)`.
      return [];
    }
  });
}
