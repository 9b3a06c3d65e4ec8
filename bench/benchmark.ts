/** How long one thing takes, as a multiple of another that is measured in the same run. */
export interface Benchmark {
  readonly name: string;
  /** The largest ratio that counts as holding. Without one it is only reported. */
  readonly target?: number;
  /** What both sides are measured in, if not milliseconds. */
  readonly unit?: string;
  measure(): Times | Promise<Times>;
}

/** Milliseconds for one tick or frame. */
export interface Times {
  readonly subject: number;
  readonly baseline: number;
}

/** Anything that can be timed tick by tick. */
export interface Ticking {
  tick(): void;
}

const ROUNDS = 30;

/**
 * Times two fresh worlds in turn, many times over, and keeps the best round of each: other
 * programs can only add time, and taking turns gives both the same share of them.
 */
export function race(ticks: number, subject: () => Ticking, baseline: () => Ticking): Times {
  const best = { subject: Infinity, baseline: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    best.subject = Math.min(best.subject, timePerTick(subject(), ticks));
    best.baseline = Math.min(best.baseline, timePerTick(baseline(), ticks));
  }
  return best;
}

function timePerTick(world: Ticking, ticks: number): number {
  const start = performance.now();
  for (let tick = 0; tick < ticks; tick++) world.tick();
  return (performance.now() - start) / ticks;
}

/** For waits in a browser, which scatter too widely for the best one to repeat from run to run. */
export function median(times: readonly number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)];
}

/** A baseline that gives other results would prove nothing. */
export function requireSame(subject: unknown, baseline: unknown): void {
  if (JSON.stringify(subject) === JSON.stringify(baseline)) return;
  throw new Error("Expected the baseline to give the same results, but it gave others.");
}
