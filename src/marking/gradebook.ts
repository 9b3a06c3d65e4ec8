import Papa from "papaparse";
import { InputError } from "../core/input_error.ts";
import type { Exercise, Verdict } from "../course/exercise.ts";
import { type Marker, refusal } from "./marker.ts";
import type { Submission } from "../formats/hand_in.ts";

/** While one submission is being tried, the next is being compiled. */
const AT_ONCE = 2;
/** A spreadsheet takes a cell that starts so for a formula, even after spaces. */
const FORMULA = /^[\t\r]|^\s*[=+\-@＝＋－＠]/;

export const COLUMNS = [
  "student",
  "exercise",
  "result",
  "score",
  "out of",
  "feedback",
  "file",
] as const;

/** One student's result in one exercise. */
export interface Mark extends Verdict {
  readonly student: string;
  readonly file: string;
  readonly exercise: string;
  readonly score: number;
  readonly outOf: number;
}

/** The exercises that any of the hand-ins has code for. */
export function attemptedIn<Known extends { readonly id: string }>(
  submissions: readonly Submission[],
  exercises: readonly Known[],
): Known[] {
  const attempted = exercises.filter(({ id }) =>
    submissions.some(({ work }) => work && Object.hasOwn(work, id))
  );
  if (attempted.length > 0) return attempted;
  throw new InputError("No hand-in here has code for a known exercise. For .ts files, name one.");
}

/** Marks every submission in every exercise. The marks come in that order, however long each takes. */
export async function markAll(
  submissions: readonly Submission[],
  exercises: readonly Exercise[],
  marker: Marker,
  onProgress: (done: number, total: number) => void,
  signal?: AbortSignal,
): Promise<Mark[]> {
  const jobs = submissions.flatMap((submission) =>
    exercises.map((exercise) => ({ submission, exercise }))
  );
  const marks: Mark[] = [];
  const waiting = jobs.entries();
  let done = 0;
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    for (const [at, { submission, exercise }] of waiting) {
      if (signal?.aborted) return;
      marks[at] = await markOne(submission, exercise, marker);
      onProgress(++done, jobs.length);
    }
  }));
  return marks;
}

async function markOne(submission: Submission, exercise: Exercise, marker: Marker): Promise<Mark> {
  const { student, file, work, problem } = submission;
  const source = work && Object.hasOwn(work, exercise.id) ? work[exercise.id] : submission.source;
  const verdict = source === undefined
    ? refusal(exercise, problem ?? "Nothing was handed in for this exercise.")
    : await marker.mark(exercise, source);
  const score = verdict.checks.filter(({ passed }) => passed).length;
  return { student, file, exercise: exercise.id, score, outOf: verdict.checks.length, ...verdict };
}

/** The first thing that went wrong, or nothing. */
export function feedbackOf({ problem, checks }: Verdict): string {
  const failed = checks.find(({ passed }) => !passed);
  return problem ?? (failed ? `${failed.title}: ${failed.feedback}` : "");
}

/** A mark as one line of plain text for each of `COLUMNS`. */
export function cellsOf(mark: Mark): string[] {
  const { student, exercise, passed, score, outOf, file } = mark;
  const feedback = feedbackOf(mark).replaceAll("**", "").replaceAll("`", '"');
  return [student, exercise, passed ? "pass" : "fail", score, outOf, feedback, file]
    .map((cell) => String(cell).replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, " "));
}

export function csvOf(marks: readonly Mark[]): string {
  return Papa.unparse([[...COLUMNS], ...marks.map(cellsOf)], {
    escapeFormulae: FORMULA,
    newline: "\n",
  });
}
