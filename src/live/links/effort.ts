import type { Verdict } from "../../course/exercise.ts";
import { MAX_CHECKS_REPORTED, MAX_LABEL_CHARACTERS } from "../protocol/limits.ts";
import type { Seat } from "./seat.ts";

type LastEffort = NonNullable<Seat["lastEffort"]>;

/** What has happened at an exercise, or at a stage of an assignment. */
export interface Attempt {
  readonly path: string;
  readonly task: string;
  readonly hintsSeen: number;
  /** Given only when the student has just pressed Run. */
  readonly verdict?: Verdict;
}

/** A student is stuck from their first Run that fails, until a Run passes more checks than any before. */
export function effortAfter(
  before: LastEffort | undefined,
  { path, task, hintsSeen, verdict }: Attempt,
  now: number,
): LastEffort {
  const earlier = before?.path === path ? before : undefined;
  const effort = { ...earlier?.effort, task: asLabel(task), hintsSeen };
  const mostPassing = earlier?.mostPassing ?? 0;
  if (verdict === undefined) return { path, effort, mostPassing };
  const wasChecked = verdict.problem === undefined;
  const failing = wasChecked ? verdict.checks.filter(({ passed }) => !passed) : [];
  const passing = wasChecked ? verdict.checks.length - failing.length : 0;
  const lastRun = {
    wasChecked,
    passing,
    outOf: verdict.checks.length,
    failing: failing.slice(0, MAX_CHECKS_REPORTED).map(({ title }) => asLabel(title)),
  };
  const lastProgress = passing > mostPassing ? now : effort.stuckSince ?? now;
  return {
    path,
    effort: { ...effort, lastRun, stuckSince: verdict.passed ? undefined : lastProgress },
    mostPassing: Math.max(mostPassing, passing),
  };
}

export function asLabel(text: string): string {
  return text.slice(0, MAX_LABEL_CHARACTERS);
}
