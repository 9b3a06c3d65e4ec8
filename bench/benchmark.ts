import type { Kind } from "../src/core/mod.ts";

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

/**
 * Three benchmarks of one world: our classes against flat arrays, a learner's empty subclasses
 * against flat arrays, and the second ratio against the first. The engine tunes the base classes to
 * all the subclasses that it has seen, so ours cannot be timed again once the learner's have run.
 */
export function againstFlatArrays(
  world: string,
  measureOurs: () => Times,
  measureSubclasses: () => Times,
): { readonly ours: Benchmark; readonly subclasses: readonly Benchmark[] } {
  let ours: Times, subclasses: Times;
  return {
    ours: { name: `${world} against flat arrays`, target: 3, measure: () => ours = measureOurs() },
    subclasses: [{
      name: "The same with empty subclasses",
      target: 3,
      measure: () => subclasses = measureSubclasses(),
    }, {
      name: "The subclasses against our own classes",
      target: 1.3,
      unit: "× flat",
      measure: () => ({
        subject: subclasses.subject / subclasses.baseline,
        baseline: ours.subject / ours.baseline,
      }),
    }],
  };
}

/** An empty subclass of each class, as a learner would write it, with "My" before the name. */
export function emptySubclassesOf(kinds: readonly Kind[]): Kind[] {
  return kinds.map((kind) =>
    new Function("Parent", `return class My${kind.name} extends Parent {}`)(kind)
  );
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
