import { Candidate } from "./candidate.ts";
import { listOf, type Rules, violationUnless } from "./rule.ts";

interface TestRun {
  passed: number;
  readonly failures: string[];
  /** The classes whose code ran, or whose objects did something. */
  readonly reached: Set<string>;
}

/** What is asked of a student's own tests. */
export const TEST_RULES: Rules = {
  "tests-pass": {
    group: "tests",
    words: "Your own tests pass",
    violationIn(candidate) {
      const { passed, failures, reached } = testRunOf(candidate);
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
      const { reached } = testRunOf(candidate);
      const missed = [...candidate.guard.declared.keys()].filter((name) => !reached.has(name));
      return violationUnless(
        reached.size > 0 && missed.length === 0,
        `No passing test reaches ${listOf(missed) || "a class"}.`,
      );
    },
  },
};

function testRunOf(candidate: Candidate): TestRun {
  return candidate.once("tests", () => {
    const run: TestRun = { passed: 0, failures: [], reached: new Set() };
    if (candidate.guard.declared.size < 2) return run;
    for (const file of candidate.entry.testFiles) {
      runFile(new Candidate(candidate.entry), file, run);
    }
    const own = [...run.reached].filter((name) => candidate.guard.declared.has(name));
    return { ...run, reached: new Set(own) };
  });
}

function runFile(fresh: Candidate, file: string, run: TestRun): void {
  const { guard, probe } = fresh;
  const attempt = (title: string, action: () => unknown): boolean => {
    const seen = new Set<object>();
    const note = (_member: string, receiver: object): boolean =>
      !seen.add(typeof receiver === "function" ? receiver : receiver.constructor);
    try {
      probe.record(note, action);
    } catch (error) {
      run.failures.push(`${title} fails. ${fresh.wordsFor(error)}`);
      return false;
    }
    for (const kind of seen) {
      for (let it = kind as { name?: string }; it.name; it = Object.getPrototypeOf(it)) {
        run.reached.add(it.name);
      }
    }
    return true;
  };
  if (!attempt(file, () => fresh.load([file]))) return;
  for (const { name, fn } of guard.tests.filter(({ ignore }) => !ignore)) {
    if (guard.isOverdue) return;
    guard.wind();
    if (attempt(`“${name}”`, fn)) run.passed++;
  }
}
