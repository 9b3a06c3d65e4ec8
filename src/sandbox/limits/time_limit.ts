import type { Blame } from "../blame.ts";
import { Exit } from "../exit.ts";

/** The longest that a learner's code may keep one tick, command, test or load waiting. */
const MAX_MILLISECONDS = 1_000;
/** Reading the clock on every lap would slow down honest loops, so quick laps read it less often. */
const LAPS_PER_READING = { least: 16, most: 1_024 };
const QUICK_MILLISECONDS = 1;

/** Gives milliseconds. */
export type Clock = () => number;

/** A clock that allows so many laps, however long they take, so that a busy machine agrees. */
export function lapClock(laps: number): Clock {
  let readings = 0;
  return () => ++readings * MAX_MILLISECONDS * LAPS_PER_READING.most / laps;
}

/** A clock by which time never runs out, for a program that the user can stop. */
export const PATIENT_CLOCK: Clock = () => 0;

/** Ends an endless loop or recursion, by throwing an error from inside it. */
export class TimeLimit {
  /** Hears of an `interrupt` while the calls that led to it are still under way. */
  onInterrupt: (cause: Error) => void = () => {};
  private deadline = Infinity;
  private lapsPerReading = LAPS_PER_READING.least;
  private lapsToGo = 0;
  private readAt = 0;
  /** What every lap throws, once the run is to end. */
  private overdue: Error | undefined;

  constructor(
    private readonly blame: Blame,
    private readonly clock: Clock = () => performance.now(),
    private readonly pulse: () => void = () => {},
  ) {}

  /** Whether the time has run out since the last `restart`. */
  get isOverdue(): boolean {
    return this.overdue !== undefined && !(this.overdue instanceof Exit);
  }

  restart(): void {
    this.deadline = this.clock() + MAX_MILLISECONDS;
    this.overdue = undefined;
    this.lapsToGo = this.lapsPerReading = LAPS_PER_READING.least;
  }

  /** Runs as each lap of a loop, function, `catch` and `finally` begins, so none of them can go on. */
  lap(line?: number, file = ""): void {
    if (--this.lapsToGo <= 0) this.readClock(line, file);
  }

  /** Ends the run at once, in a way that no `catch` in the learner's code can undo. */
  interrupt(cause: Error): never {
    if (this.overdue === undefined) this.onInterrupt(cause);
    this.lapsToGo = 0;
    throw this.overdue ??= cause;
  }

  throwIfOverdue(): void {
    if (this.overdue !== undefined) throw this.overdue;
  }

  private readClock(line: number | undefined, file: string): void {
    const now = this.clock();
    if (now > this.deadline && this.overdue === undefined) {
      this.overdue = new Error(
        "This ran for too long without finishing. Is there an endless loop?",
      );
      // As a function begins there is no line, and the blame falls on its caller.
      if (line !== undefined) this.blame.note(this.overdue, line, file);
    }
    this.throwIfOverdue();
    this.pulse();
    const { least, most } = LAPS_PER_READING;
    const areQuick = now - this.readAt < QUICK_MILLISECONDS;
    this.lapsToGo = this.lapsPerReading = areQuick
      ? Math.min(most, this.lapsPerReading * 2)
      : least;
    this.readAt = now;
  }
}
