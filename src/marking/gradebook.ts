import { InputError } from "../core/input_error.ts";
import { csvText, plainWords } from "../formats/csv.ts";
import { answerIn, hasWorkFor, type Submission } from "./class/submission.ts";
import type { MarkedCheck, Task, TaskVerdict } from "./task.ts";

/** While some answers are being tried, the next is being compiled. */
const AT_ONCE = 3;
export const NOTHING_HANDED_IN = "Nothing was handed in for this exercise.";

const NO_CODE = "No hand-in here has code for a known exercise. For .ts files, name one.";

export const COLUMNS = [
  "student",
  "exercise",
  "result",
  "score",
  "out of",
  "feedback",
  "file",
] as const;

/** One student's result in one exercise or assignment. */
export interface Mark
  extends TaskVerdict, Pick<Submission, "student" | "file" | "id" | "isLate" | "notes"> {
  readonly exercise: string;
  readonly score: number;
  readonly outOf: number;
}

/** The tasks that any of the hand-ins has code for. There may be none, if predictions will do. */
export function attemptedIn<Known extends { readonly id: string }>(
  submissions: readonly Submission[],
  known: readonly Known[],
  wantsPredictions: boolean,
): Known[] {
  const attempted = known.filter(({ id }) => submissions.some((it) => hasWorkFor(it, id)));
  const hasPredictions = submissions.some(({ predictions = {} }) =>
    Object.keys(predictions).length > 0
  );
  if (attempted.length > 0 || hasPredictions && wantsPredictions) return attempted;
  throw new InputError(
    warningOfUnknown(submissions, known) ??
      (hasPredictions ? `${NO_CODE} For the predictions, add --report.` : NO_CODE),
  );
}

/** Says what work `attemptedIn` has passed over, if any. */
export function warningOfUnmarked(
  submissions: readonly Submission[],
  known: readonly { readonly id: string }[],
): string | undefined {
  const hasWork = submissions.some(({ work = {} }) => Object.keys(work).length > 0);
  const files = submissions.filter(({ work }) => !work).map(({ file }) => `“${plainWords(file)}”`);
  return hasWork || files.length === 0
    ? warningOfUnknown(submissions, known)
    : `${NO_CODE} Not marked: ${files.join(", ")}.`;
}

/** Names the exercises that were handed in and cannot be marked, if there are any. */
function warningOfUnknown(
  submissions: readonly Submission[],
  known: readonly { readonly id: string }[],
): string | undefined {
  const unknown = new Set(submissions.flatMap(({ work = {} }) => Object.keys(work)))
    .difference(new Set(known.map(({ id }) => id)));
  if (unknown.size === 0) return undefined;
  const names = [...unknown].map((id) => `"${plainWords(id)}"`).join(", ");
  return `Heirloom does not know the exercise ${names}, so that work was not marked. ` +
    "If it is your own, add its folder with --lessons.";
}

/** Marks every submission in every task. The marks come in that order, however long each takes. */
export async function markAll(
  submissions: readonly Submission[],
  tasks: readonly Task[],
  onProgress: (done: number, total: number) => void,
  signal?: AbortSignal,
): Promise<Mark[]> {
  const jobs = submissions.flatMap((submission) => tasks.map((task) => ({ submission, task })));
  const marks: Mark[] = [];
  const waiting = jobs.entries();
  let done = 0;
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    for (const [at, { submission, task }] of waiting) {
      if (signal?.aborted) return;
      marks[at] = await markOne(submission, task);
      onProgress(++done, jobs.length);
    }
  }));
  return marks;
}

async function markOne(submission: Submission, task: Task): Promise<Mark> {
  const { student, id, isLate, notes, problem } = submission;
  const file = submission.fileOf?.[task.id] ?? submission.file;
  const answer = answerIn(submission, task.id);
  const verdict = answer === undefined
    ? task.refuse(problem ?? NOTHING_HANDED_IN)
    : await task.mark(answer);
  const [score, outOf] = [
    verdict.checks.filter(({ passed }) => passed).length,
    verdict.checks.length,
  ];
  return { student, file, id, isLate, notes, exercise: task.id, score, outOf, ...verdict };
}

/** A check's title, as the teacher reads it. */
export function titleOf({ title, isHidden }: MarkedCheck): string {
  return isHidden ? `${title} (hidden)` : title;
}

/** The first thing that went wrong, or nothing. */
export function feedbackOf({ problem, checks }: TaskVerdict): string {
  const failed = checks.find(({ passed }) => !passed);
  return problem ?? (failed ? `${titleOf(failed)}: ${failed.feedback}` : "");
}

/** Feedback for a place that cannot show bold type or code. */
export function withoutMarkup(words: string): string {
  return words.replaceAll("**", "").replaceAll("`", '"');
}

/** A mark as one line of plain text for each of `COLUMNS`. */
export function cellsOf(mark: Mark): string[] {
  const { student, exercise, passed, score, outOf, file, notes = [] } = mark;
  const feedback = [...notes, withoutMarkup(feedbackOf(mark))].join(" ").trim();
  return [student, exercise, passed ? "pass" : "fail", score, outOf, feedback, file]
    .map((cell) => plainWords(String(cell)));
}

export function rowsOf(marks: readonly Mark[]): string[][] {
  return [[...COLUMNS], ...marks.map(cellsOf)];
}

export function csvOf(marks: readonly Mark[]): string {
  return csvText(rowsOf(marks));
}
