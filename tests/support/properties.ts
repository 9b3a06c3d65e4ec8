import type { Parameters } from "fast-check";

/** The same cases on every run, and few enough to be quick. */
export function seeded<T>(numRuns: number): Parameters<T> {
  return { seed: 20_261_225, numRuns };
}
