import { lapClock } from "../../sandbox/limits/time_limit.ts";
import { runTestFile, type Thrown } from "../../sandbox/testing/test_runner.ts";
import { isTestFile } from "../../compiler/code.ts";
import { type Candidate, type Entry, LAPS, sandboxFor } from "./candidate.ts";
import { listOf, type Rules, violationUnless } from "./rule.ts";

interface TestSummary {
  passed: number;
  readonly failures: string[];
  /** The student's classes that a passing test reaches. */
  readonly reached: Set<string>;
}

/** A run of a project's own tests, with no rule to judge. */
export interface TestTrial extends Pick<Entry, "modules" | "guest" | "testFiles"> {
  /** A mistake was made in it on purpose. That often makes a loop endless, so it gets less time. */
  readonly isBroken: boolean;
}

/** The tests that passed, and those that failed by an assertion of their own and not by a crash. */
export interface TestOutcomes {
  readonly passed: readonly string[];
  readonly objected: readonly string[];
}

export function tryTests(trial: TestTrial): TestOutcomes {
  const outcomes = trial.testFiles.flatMap((file) =>
    runTestFile(sandboxFor(trial, lapClock(trial.isBroken ? LAPS.tick : LAPS.test)), file).outcomes
      .map((it, at) => ({ ...it, name: `${file} ${at}` }))
  );
  const isObjection = ({ error, failure }: Thrown): boolean =>
    error instanceof Error &&
    (error.constructor.name === "AssertionError" ||
      error.constructor === Error && isTestFile(failure.file ?? "") &&
        !/endless/.test(error.message));
  return {
    passed: outcomes.filter((it) => !it.thrown && !it.isIgnored).map(({ name }) => name),
    objected: outcomes.filter((it) => it.thrown && isObjection(it.thrown)).map(({ name }) => name),
  };
}

/** What is asked of a student's own tests. */
export const TEST_RULES: Rules = {
  "tests-pass": {
    group: "tests",
    words: "Your own tests pass",
    violationIn(candidate) {
      const { passed, failures, reached } = summaryOf(candidate);
      if (failures.length > 0) return { words: failures[0] };
      return violationUnless(
        passed > 0 && reached.size > 0,
        "No test tries one of your classes yet.",
      );
    },
  },
  "tests-reach": {
    group: "tests",
    words: "Your tests reach every class",
    violationIn(candidate) {
      const { reached } = summaryOf(candidate);
      const missed = [...candidate.classes.keys()].filter((name) => !reached.has(name));
      return violationUnless(
        reached.size > 0 && missed.length === 0,
        `No passing test reaches ${listOf(missed) || "a class"}.`,
      );
    },
  },
};

function summaryOf(candidate: Candidate): TestSummary {
  return candidate.once("tests", () => {
    const summary: TestSummary = { passed: 0, failures: [], reached: new Set() };
    if (candidate.classes.size < 2) return summary;
    const note = (title: string, { error, failure }: Thrown): void =>
      void summary.failures.push(`${title} fails. ${candidate.wordsFor(error, failure)}`);
    for (const file of candidate.entry.testFiles) {
      const run = runTestFile(sandboxFor(candidate.entry), file, {
        reached: summary.reached,
      });
      for (const { name, isIgnored, thrown } of run.outcomes) {
        if (thrown) note(`“${name}”`, thrown);
        else if (!isIgnored) summary.passed++;
      }
      if (run.thrown) note(file, run.thrown);
    }
    return summary;
  });
}
