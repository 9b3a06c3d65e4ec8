/** Past this many, going to a step would take too long, since each is reached by running again. */
export const MAX_STEPS = 100_000;
const MAX_LISTED_CALLS = 2_000;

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
  /** The step at which the latest error was thrown. */
  thrownAt?: number;
  isCut: boolean;
}

/** Ends a run that has reached its step. */
export class Halt {}

/** What code with steps talks to. It counts them, and halts the code at the one that is wanted. */
export class Stepper {
  readonly itinerary: Itinerary = { steps: 0, calls: [], isCut: false };
  /** The outermost first. */
  readonly stack: Activation[] = [{ title: "", file: "", line: 1, readers: {} }];
  /** Off while a test's file and the tests before it run. */
  isCounting = true;
  private isHalted = false;
  private unwinding: { readonly error: unknown } | undefined;

  constructor(
    private readonly wanted: number | undefined,
    private readonly onArrival: (kind: StepKind, error?: unknown) => void,
  ) {}

  enter(title: string, file: string, line: number, readers: Readers): void {
    const { calls, steps } = this.itinerary;
    if (this.isCounting && calls.length < MAX_LISTED_CALLS) {
      calls.push({ step: steps, depth: this.stack.length - 1, title });
    }
    this.stack.push({ title, file, line, readers });
    this.step("call");
  }

  reach(file: string, line: number, readers: Readers): void {
    this.unwinding = undefined;
    Object.assign(this.stack.at(-1)!, { file, line, readers });
    this.step("statement");
  }

  /** An error is leaving a call. Only the innermost makes a step of it. */
  fail(error: unknown): void {
    if (this.isHalted || (this.unwinding && this.unwinding.error === error)) return;
    this.unwinding = { error };
    this.itinerary.thrownAt = this.itinerary.steps;
    this.step("throw", error);
  }

  leave(line: number): void {
    if (this.isHalted) return;
    this.stack.at(-1)!.line = line;
    if (this.unwinding === undefined) this.step("return");
    this.stack.pop();
  }

  end(): void {
    this.stack[0].readers = {};
    this.step("end");
  }

  private step(kind: StepKind, error?: unknown): void {
    if (!this.isHalted && this.isCounting) {
      const isWanted = this.itinerary.steps++ === this.wanted;
      this.itinerary.isCut = this.itinerary.steps === MAX_STEPS;
      if (isWanted) this.onArrival(kind, error);
      this.isHalted = isWanted || this.itinerary.isCut;
    }
    if (this.isHalted) throw new Halt();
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
