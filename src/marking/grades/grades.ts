import type { RubricLine } from "../../course/assignment.ts";
import { plainWords, type Rows } from "../../formats/csv.ts";
import type { Submission } from "../class/submission.ts";
import { type Mark, NOTHING_HANDED_IN, withoutMarkup } from "../gradebook.ts";
import type { MarkedCheck, Task } from "../task.ts";
import { GRADED_TOPICS, PRACTICE, topicsMasteredIn } from "./practice_grade.ts";

const HUNDREDTHS = 100;
export const MAX_POINTS = 1_000;
const HELD = "The rubric was scored for an earlier attempt. Confirm the scores, or change them.";

/** What the teacher makes of one rubric line. */
export interface Judgement {
  readonly score?: number;
  readonly comment?: string;
  /** The fingerprint of the attempt that was judged. */
  readonly attempt?: string;
}

/** What the teacher adds to the checks. */
export interface Grading {
  /** What a part is worth, by its name or else its task's ID. Left out, a point for each check. */
  readonly weights: Readonly<Record<string, number>>;
  /** The teacher's own lines. An assignment brings more. */
  readonly rubric: readonly RubricLine[];
  /** By student's key, then by line. */
  readonly judgements: Readonly<Record<string, Readonly<Record<string, Judgement>>>>;
}

export type GradedTask = Pick<Task, "id" | "title" | "rubric" | "stageTitles" | "lacksChecks">;

/** An exercise, or one stage of an assignment. */
export interface Part {
  readonly name: string;
  readonly task: GradedTask;
  readonly stage?: number;
  readonly stageTitle?: string;
  readonly weight: number;
}

/** One student's row. */
export interface Grade {
  readonly submission: Submission;
  readonly marks: readonly Mark[];
  /** For each part. */
  readonly points: readonly number[];
  /** For each rubric line. */
  readonly judgements: readonly Judgement[];
  readonly practice: { readonly mastered: number; readonly points: number };
  readonly total: number;
  /** The rubric was scored for an earlier attempt, and the teacher has not confirmed it. */
  readonly isHeld: boolean;
  /** Why the student gets no grade. `points` and `total` then mean nothing. */
  readonly ungraded?: string;
}

export interface Grades {
  /** Those that are worth something. The others are left out, with their rubric lines. */
  readonly counted: readonly GradedTask[];
  readonly parts: readonly Part[];
  readonly rubric: readonly RubricLine[];
  /** What practice is worth. Undefined if it has no weight and nobody handed any in. */
  readonly practiceWeight?: number;
  readonly outOf: number;
  readonly rows: readonly Grade[];
}

/** `marks` are in the order that `markAll` gives. */
export function gradesOf(
  submissions: readonly Submission[],
  marks: readonly Mark[],
  tasks: readonly GradedTask[],
  { weights, rubric: ownRubric, judgements }: Grading,
): Grades {
  const each = tasks.length;
  const parts = tasks.flatMap((task, at) => partsOf(task, marks[at]?.checks ?? [], weights));
  const counted = tasks.filter((task) => parts.some((it) => it.task === task && it.weight > 0));
  const rubric = [...counted.flatMap(({ rubric }) => rubric), ...ownRubric];
  const practiceWorth = weights[PRACTICE] ?? 0;
  const showsPractice = practiceWorth > 0 || submissions.some(({ practice }) => practice);
  const rows = submissions.map((submission, at): Grade => {
    const own = marks.slice(at * each, (at + 1) * each);
    const points = parts.map((part) => {
      const checks = checksIn(own, part);
      return rounded(part.weight * checks.filter(({ passed }) => passed).length / checks.length);
    });
    const judged = rubric.map(({ id, outOf }) => {
      const { score, ...rest } = judgements[submission.key]?.[id] ?? {};
      return { ...rest, score: score === undefined ? undefined : Math.min(score, outOf) };
    });
    const mastered = topicsMasteredIn(submission.practice);
    const practice = { mastered, points: rounded(practiceWorth * mastered / GRADED_TOPICS.length) };
    const total = rounded(
      sum([...points, practice.points, ...judged.map(({ score = 0 }) => score)]),
    );
    const isHeld = judged.some(({ score, comment, attempt = submission.attempt }) =>
      (score !== undefined || comment) && attempt !== submission.attempt
    );
    const countedMarks = own.filter((it) => counted.some(({ id }) => id === it.exercise));
    const cause = practiceWorth > 0
      ? causeOfNoGradeWithPractice(countedMarks, submission)
      : causeOfNoGrade(countedMarks);
    const ungraded = cause ?? (isHeld ? HELD : undefined);
    return {
      submission,
      marks: own,
      points,
      practice,
      judgements: judged,
      total,
      isHeld,
      ungraded,
    };
  });
  const outOf = sum([...parts.map(({ weight }) => weight), ...rubric.map(({ outOf }) => outOf)]);
  return {
    counted,
    parts,
    rubric,
    practiceWeight: showsPractice ? practiceWorth : undefined,
    outOf: rounded(outOf + practiceWorth),
    rows,
  };
}

/** A task that was left out scores 0, but only beside one that was handed in and marked. */
function causeOfNoGrade(marks: readonly Mark[]): string | undefined {
  const ungraded = marks.filter(({ score }) => score === null);
  const unsure = ungraded.find(({ problem }) => problem !== NOTHING_HANDED_IN);
  if (unsure?.isInconclusive) {
    return `The checker could not finish ${unsure.exercise}. ${unsure.problem} Mark it again.`;
  }
  return (unsure ?? (ungraded.length === marks.length ? ungraded[0] : undefined))?.problem;
}

/** Practice that counts is work like any other, so it can earn a grade alone. */
function causeOfNoGradeWithPractice(
  marks: readonly Mark[],
  { practice, problem }: Submission,
): string | undefined {
  const cause = problem ?? (marks.length > 0 ? causeOfNoGrade(marks) : NOTHING_HANDED_IN);
  return practice && cause === NOTHING_HANDED_IN ? undefined : cause;
}

export function checksIn(marks: readonly Mark[], { task, stage }: Part): MarkedCheck[] {
  return marks.find(({ exercise }) => exercise === task.id)!.checks.filter((it) =>
    it.stage === stage
  );
}

/** What the teacher should know of a row, such as why its code could not be tried. */
export function notesOn(
  { submission: { notes = [] }, marks, ungraded }: Grade,
  { counted }: Grades,
): string {
  const untried = marks.filter((it) =>
    it.problem !== undefined && it.score !== null &&
    counted.some(({ id }) => id === it.exercise)
  ).map((it) => `${it.exercise}: ${withoutMarkup(it.problem!)}`);
  return [...ungraded ? [`No grade. ${ungraded}`] : [], ...notes, ...untried].join(" ");
}

/** A total on another scale, such as 100 for a percentage. */
export function scaled({ total }: Grade, { outOf }: Grades, most: number): number {
  return outOf === 0 ? 0 : rounded(most * total / outOf);
}

export function gradeRows(grades: Grades): Rows {
  const { parts, rubric, practiceWeight, outOf, rows } = grades;
  const hasPractice = practiceWeight !== undefined;
  const heads = [
    ...parts.map(({ name, stageTitle, weight }) =>
      `${name}${stageTitle ? ` ${stageTitle}` : ""} (${weight})`
    ),
    ...rubric.map(({ title, outOf }) => `${title} (${outOf})`),
    ...hasPractice ? ["topics mastered", `${PRACTICE} (${practiceWeight})`] : [],
  ];
  return [
    ["student", "id", ...heads, "total", "out of", "percent", "notes"],
    ...rows.map((row) => {
      const { student, id = "" } = row.submission;
      const shown = (points: number): number | string => row.ungraded ? "" : points;
      return [
        ...[
          student,
          id,
          ...row.points.map(shown),
          ...row.judgements.map(({ score }) => score ?? ""),
          ...hasPractice ? [row.practice.mastered, shown(row.practice.points)] : [],
        ],
        ...[shown(row.total), outOf, shown(scaled(row, grades, HUNDREDTHS)), notesOn(row, grades)],
      ];
    }),
  ].map((cells) => cells.map((cell) => plainWords(String(cell))));
}

function partsOf(
  task: GradedTask,
  checks: readonly MarkedCheck[],
  weights: Grading["weights"],
): Part[] {
  return [...Map.groupBy(checks, ({ stage }) => stage)].map(([stage, { length }]) => {
    const name = stage ? `${task.id}/${stage}` : task.id;
    const weighted = [name, task.id].find((it) => Object.hasOwn(weights, it));
    const stageTitle = stage ? task.stageTitles?.[stage - 1] : undefined;
    return { name, task, stage, stageTitle, weight: weighted ? weights[weighted] : length };
  });
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function rounded(points: number): number {
  return Math.round(points * HUNDREDTHS) / HUNDREDTHS;
}
