import type { Evidence } from "../../course/assignment.ts";
import type { CheckGroup } from "../../course/exercise.ts";
import type { Candidate } from "./candidate.ts";

/** How a rule was broken. */
export interface Violation {
  readonly words: string;
  readonly evidence?: Evidence;
}

/** One thing that an assignment asks for, and the way to find out whether it holds. */
export interface Rule {
  readonly words: string;
  /** Left out, it is `behaviour`. */
  readonly group?: CheckGroup;
  violationIn(candidate: Candidate): Violation | undefined;
}

/** Rules by the names that a stage knows them by. */
export type Rules = Readonly<Record<string, Rule>>;

/** The first fault that any of the cases has. The later ones are not tried. */
export function firstViolation<Case, Found>(
  cases: Iterable<Case>,
  violationIn: (it: Case) => Found | undefined,
): Found | undefined {
  for (const it of cases) {
    const violation = violationIn(it);
    if (violation !== undefined) return violation;
  }
}

export function violationUnless(holds: boolean, words: string): Violation | undefined {
  return holds ? undefined : { words };
}

export function listOf(names: readonly string[]): string {
  return names.map((name) => `\`${name}\``).join(", ");
}

/** The numbers from 1 up to `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, at) => at + 1);
}
