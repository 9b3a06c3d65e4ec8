import { Candidate, type Entry } from "./candidate.ts";
import type { Violation } from "./rule.ts";
import { rulesOf } from "./syllabus.ts";

export interface Exam extends Entry {
  readonly world: string | undefined;
  readonly names: readonly string[];
}

/** For each rule, how it was broken, or null if it holds. */
export type Violations = readonly (Violation | null)[];

/** Tries each rule on a student's project. An endless loop fails only the rules that run into it. */
export function examine(exam: Exam): Violations {
  const candidate = new Candidate(exam);
  try {
    candidate.load();
  } catch (error) {
    return exam.names.map(() => ({ words: candidate.wordsFor(error) }));
  }
  return exam.names.map((name) => {
    candidate.sandbox.beginWork();
    try {
      return rulesOf(exam.world)[name].violationIn(candidate) ?? null;
    } catch (error) {
      return { words: candidate.wordsFor(error) };
    }
  });
}
