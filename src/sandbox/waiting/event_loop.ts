import { NO_WAITING } from "../../compiler/advice/diagnostic.ts";
import type { TimeLimit } from "../limits/time_limit.ts";
import type { Calendar } from "./calendar.ts";
import { promiseClassFor, type Scheduler } from "./promises.ts";

const NEVER_SETTLES = "This waits for a promise that nothing will ever settle.";

interface Timer {
  readonly id: number;
  readonly due: number;
  readonly action: () => void;
  readonly repeatsEvery?: number;
}

type SetTimer = (
  action: (...args: unknown[]) => void,
  delay?: number,
  ...args: unknown[]
) => number;

/** What a learner's code gets in place of the real globals of these names. */
export interface WaitingGlobals {
  readonly Promise: PromiseConstructor;
  readonly setTimeout: SetTimer;
  readonly setInterval: SetTimer;
  clearTimeout(id?: number): void;
  clearInterval(id?: number): void;
  queueMicrotask(job: () => void): void;
}

/**
 * Runs a program's promises and timers in the order that Deno would, but without any real waiting.
 * So a program with `await` still runs straight through, and can be limited and replayed.
 */
export class EventLoop implements Scheduler {
  readonly unhandled = new Map<object, unknown>();
  readonly globals: WaitingGlobals = {
    Promise: promiseClassFor(this),
    setTimeout: (action, delay, ...args) => this.addTimer(() => action(...args), delay, false),
    setInterval: (action, delay, ...args) => this.addTimer(() => action(...args), delay, true),
    clearTimeout: (id) => this.removeTimer(id),
    clearInterval: (id) => this.removeTimer(id),
    queueMicrotask: (job) => this.enqueue(job),
  };
  private readonly jobs: (() => void)[] = [];
  /** The next to be due comes first. */
  private timers: Timer[] = [];
  private timersMade = 0;
  private now = 0;
  private isClosed = false;

  constructor(private readonly time: TimeLimit, private readonly calendar: Calendar) {}

  enqueue(job: () => void): void {
    this.requireOpen();
    this.jobs.push(job);
  }

  /** Runs other work until the promise is settled. Gives its value, or throws its reason. */
  waitFor(promise: unknown): unknown {
    let finish: (() => unknown) | undefined;
    this.globals.Promise.resolve(promise).then(
      (value) => finish = () => value,
      (reason) =>
        finish = () => {
          throw reason;
        },
    );
    while (finish === undefined) {
      if (!this.runNext()) throw new Error(NEVER_SETTLES);
    }
    return finish();
  }

  /** Runs the jobs that are ready, and leaves the timers. */
  runJobs(): void {
    while (this.jobs.length > 0) this.runNext();
    this.throwIfUnhandled();
  }

  runToTheEnd(): void {
    while (this.runNext());
  }

  /** From now on a world ticks, and nothing can be left for later. */
  close(): void {
    this.isClosed = true;
  }

  /** Says whether there was anything to run. */
  private runNext(): boolean {
    this.time.lap();
    const job = this.jobs.shift();
    if (job !== undefined) {
      job();
      return true;
    }
    this.throwIfUnhandled();
    const timer = this.timers.shift();
    if (timer === undefined) return false;
    this.calendar.skip(timer.due - this.now);
    this.now = timer.due;
    if (timer.repeatsEvery) this.schedule({ ...timer, due: this.now + timer.repeatsEvery });
    timer.action();
    return true;
  }

  /** As in Deno, a rejection that nothing handles is an error of the whole program. */
  private throwIfUnhandled(): void {
    const reasons = [...this.unhandled.values()];
    this.unhandled.clear();
    if (reasons.length > 0) throw reasons[0];
  }

  private addTimer(action: () => void, delay: number | undefined, repeats: boolean): number {
    this.requireOpen();
    const milliseconds = Math.max(1, Math.trunc(Number(delay)) || 0);
    const id = ++this.timersMade;
    const repeatsEvery = repeats ? milliseconds : undefined;
    this.schedule({ id, due: this.now + milliseconds, action, repeatsEvery });
    return id;
  }

  private schedule(timer: Timer): void {
    this.timers.splice(this.timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
  }

  private removeTimer(id: number | undefined): void {
    this.timers = this.timers.filter((timer) => timer.id !== id);
  }

  private requireOpen(): void {
    if (this.isClosed) throw new Error(NO_WAITING);
  }
}
