import { InputError } from "../core/input_error.ts";
import { csvText, plainWords } from "../formats/csv.ts";
import { fingerprintOf } from "./class/fingerprint.ts";
import { type Answer, answerIn, hasWorkFor, type Submission } from "./class/submission.ts";
import type { MarkedCheck, Task, TaskVerdict } from "./task.ts";

/** While some answers are being tried, the next is being compiled. */
const AT_ONCE = 3;
export const NOTHING_HANDED_IN = "Nothing was handed in for this exercise.";
const NAMES_NO_TASK = "Their code does not say which task it answers. Mark one task at a time.";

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
  /** Null if there is no grade. `problem` then says why. */
  readonly score: number | null;
  readonly outOf: number;
}

/** Verdicts by the task, its edition and the fingerprint of the answer. */
export type Verdicts = Map<string, TaskVerdict>;

export interface MarkingOptions {
  readonly onProgress?: (done: number, total: number) => void;
  readonly signal?: AbortSignal;
  /** Work that is in here is not marked again. Afterwards it holds this class's verdicts. */
  readonly verdicts?: Verdicts;
}

/** The tasks that any of the hand-ins has code for. There may be none, if other answers will do. */
export function attemptedIn<Known extends { readonly id: string }>(
  submissions: readonly Submission[],
  known: readonly Known[],
  acceptsNoCode: boolean,
): Known[] {
  const attempted = known.filter(({ id }) => submissions.some((it) => hasWorkFor(it, id)));
  const hasAnswers = submissions.some(({ predictions = {}, practice }) =>
    practice || Object.keys(predictions).length > 0
  );
  if (attempted.length > 0 || hasAnswers && acceptsNoCode) return attempted;
  throw new InputError(
    warningOfUnknown(submissions, known) ??
      (hasAnswers ? `${NO_CODE} For predictions and practice, add --report.` : NO_CODE),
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
  { onProgress, signal, verdicts = new Map() }: MarkingOptions = {},
): Promise<Mark[]> {
  const asked = new Map<string, Promise<TaskVerdict>>();
  const verdictOn = (answer: Answer, task: Task): Promise<TaskVerdict> => {
    const key = `${task.id} ${task.edition} ${fingerprintOf(answer)}`;
    if (!asked.has(key)) asked.set(key, remembered(verdicts, key, () => tryToMark(answer, task)));
    return asked.get(key)!;
  };
  const jobs = submissions.flatMap((submission) => tasks.map((task) => ({ submission, task })));
  const marks: Mark[] = [];
  const waiting = jobs.entries();
  let done = 0;
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    for (const [at, { submission, task }] of waiting) {
      if (signal?.aborted) return;
      const { problem, source } = submission;
      const answer = problem ? undefined : answerIn(submission, task.id, tasks.length === 1);
      const verdict = answer === undefined
        ? task.refuse(problem ?? (source === undefined ? NOTHING_HANDED_IN : NAMES_NO_TASK))
        : await verdictOn(answer, task);
      marks[at] = markOf(submission, task, verdict, answer !== undefined);
      onProgress?.(++done, jobs.length);
    }
  }));
  if (signal?.aborted) return marks;
  for (const key of verdicts.keys()) if (!asked.has(key)) verdicts.delete(key);
  return marks;
}

/** An inconclusive verdict is not kept, so the work is tried again next time. */
async function remembered(
  verdicts: Verdicts,
  key: string,
  mark: () => Promise<TaskVerdict>,
): Promise<TaskVerdict> {
  const verdict = verdicts.get(key) ?? await mark();
  if (!verdict.isInconclusive) verdicts.set(key, verdict);
  return verdict;
}

/** A failure of our own checker costs one student their grade for now, and never stops the class. */
async function tryToMark(answer: Answer, task: Task): Promise<TaskVerdict> {
  try {
    return await task.mark(answer);
  } catch (error) {
    return { ...task.refuse((error as Error).message), isInconclusive: true };
  }
}

function markOf(submission: Submission, task: Task, verdict: TaskVerdict, isTried: boolean): Mark {
  const { student, id, isLate, notes } = submission;
  const { checks, isInconclusive } = verdict;
  return {
    ...{ student, file: submission.fileOf?.[task.id] ?? submission.file, id },
    isLate: isLate || undefined,
    notes: notes?.length ? notes : undefined,
    exercise: task.id,
    score: isTried && !isInconclusive ? checks.filter(({ passed }) => passed).length : null,
    outOf: checks.length,
    ...verdict,
  };
}

/** Such as "3 of 5 right. 1 has no grade." */
export function tallyOf(marks: readonly Mark[]): string {
  const right = marks.filter(({ passed }) => passed).length;
  const { length } = marks.filter(({ score }) => score === null);
  const ungraded = length === 0 ? "" : ` ${length} ${length === 1 ? "has" : "have"} no grade.`;
  return `${right} of ${marks.length} right.${ungraded}`;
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
  const result = score === null ? "ungraded" : passed ? "pass" : "fail";
  return [student, exercise, result, score ?? "", outOf, feedback, file]
    .map((cell) => plainWords(String(cell)));
}

export function rowsOf(marks: readonly Mark[]): string[][] {
  return [[...COLUMNS], ...marks.map(cellsOf)];
}

export function csvOf(marks: readonly Mark[]): string {
  return csvText(rowsOf(marks));
}
