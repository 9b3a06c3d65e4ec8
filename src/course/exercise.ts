import type { Scene } from "./lesson.ts";

/** A block of code in an exercise's file, and the line of its opening fence. */
export interface Listing {
  readonly code: string;
  readonly line: number;
}

interface Brief {
  /** The file's name without `.md`, such as `03-lazy-red`. Gradebooks and hand-ins rely on it. */
  readonly id: string;
  /** The slug of the lesson that it follows, if any. */
  readonly lesson?: string;
  /** The title of that lesson's step that teaches what it needs. */
  readonly step?: string;
  readonly order: number;
  readonly title: string;
  readonly taskHtml: string;
  /** From a nudge to nearly the answer. */
  readonly hintsHtml: readonly string[];
  /** Left out, the code is shown as a program. */
  readonly scene?: Scene;
  readonly starter: string;
}

/** An exercise as its file has it. */
export interface WrittenExercise extends Brief {
  readonly file: string;
  readonly lessonLine: number;
  readonly solution: Listing;
  readonly checks: Listing;
  /** More checks, for marking only. They never reach a student. */
  readonly hiddenChecks?: Listing;
  readonly harmless: readonly HarmlessBreak[];
}

/** A way to break the solution that the checks are right to let through. */
export interface HarmlessBreak {
  /** As the audit calls it. */
  readonly name: string;
  readonly reason: string;
  readonly line: number;
}

/** An exercise that is ready to be set and marked. */
export interface Exercise extends Brief {
  /** Left out of a site that is built for graded work. */
  readonly solution?: string;
  readonly checks: readonly Check[];
  /** Changes whenever the checks do, so that an earlier verdict is known to be out of date. */
  readonly edition: string;
  /** The learner's classes and functions that the experiments use. */
  readonly needs: readonly string[];
  /** The text of an `Experiments` object. It holds no expected value. */
  readonly experiments: string;
  /** The same exercise with its hidden checks too. Only a teacher's own site has it. */
  readonly graded?: Exercise;
  /** Whether its file has hidden checks, be they on this site or not. */
  readonly hasHiddenChecks?: boolean;
  /** True if a teacher added it. */
  readonly isTeachers?: boolean;
}

export function inLessonOrder(a: Brief, b: Brief): number {
  return (a.lesson ?? a.id).localeCompare(b.lesson ?? b.id, "en") || a.order - b.order;
}

/** An exercise as it is marked: its hidden checks follow the others, each still on its own line. */
export function withHiddenChecks({ hiddenChecks, ...exercise }: WrittenExercise): WrittenExercise {
  if (hiddenChecks === undefined) return exercise;
  const { code, line } = exercise.checks;
  const gap = "\n".repeat(hiddenChecks.line - line - code.split("\n").length + 1);
  return { ...exercise, checks: { code: code + gap + hiddenChecks.code, line } };
}

export interface Check {
  /** For a check of structure, this is the claim itself. */
  readonly title: string;
  /** What its experiment should see. A check of structure has no experiment. */
  readonly expected?: string;
  readonly advice?: string;
}

export const CHECK_GROUPS = ["behaviour", "design", "tests"] as const;
export type CheckGroup = typeof CHECK_GROUPS[number];

export interface CheckResult {
  readonly title: string;
  readonly group: CheckGroup;
  /** In an assignment, counted from 1. */
  readonly stage?: number;
  readonly passed: boolean;
  /** What happened and what was expected, if they differ. */
  readonly feedback?: string;
}

export interface Verdict {
  readonly passed: boolean;
  /** Why the checks could not be tried at all. */
  readonly problem?: string;
  /** Our own checker failed or was stopped, so this says nothing certain about the code. */
  readonly isInconclusive?: boolean;
  readonly checks: readonly CheckResult[];
}
