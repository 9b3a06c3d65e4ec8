import type { RubricLine } from "../../course/assignment.ts";
import { plainWords, type Rows } from "../../formats/csv.ts";
import { keyOf, type Submission } from "../class/submission.ts";
import type { Mark } from "../gradebook.ts";
import type { Task } from "../task.ts";

const HUNDREDTHS = 100;
export const MAX_POINTS = 1_000;

/** What the teacher makes of one rubric line. */
export interface Judgement {
  readonly score?: number;
  readonly comment?: string;
}

/** What the teacher adds to the checks. */
export interface Grading {
  /** What a part is worth, by its name. Left out, it is worth a point for each check. */
  readonly weights: Readonly<Record<string, number>>;
  readonly rubric: readonly RubricLine[];
  /** By student's key, then by line. */
  readonly judgements: Readonly<Record<string, Readonly<Record<string, Judgement>>>>;
}

/** An exercise, or one stage of an assignment. */
export interface Part {
  readonly name: string;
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
  readonly total: number;
}

export interface Grades {
  readonly parts: readonly Part[];
  readonly rubric: readonly RubricLine[];
  readonly outOf: number;
  readonly rows: readonly Grade[];
}

/** `marks` are in the order that `markAll` gives. */
export function gradesOf(
  submissions: readonly Submission[],
  marks: readonly Mark[],
  { weights, rubric, judgements }: Grading,
): Grades {
  const each = marks.length / submissions.length;
  const parts = [...passesByPart(marks.slice(0, each))].map(([name, passes]) => (
    { name, weight: Object.hasOwn(weights, name) ? weights[name] : passes.length }
  ));
  const rows = submissions.map((submission, at): Grade => {
    const own = marks.slice(at * each, (at + 1) * each);
    const points = [...passesByPart(own).values()].map((passes, part) =>
      rounded(parts[part].weight * sum(passes.map(Number)) / passes.length)
    );
    const judged = rubric.map(({ id, outOf }) => {
      const { score, comment } = judgements[keyOf(submission)]?.[id] ?? {};
      return { comment, score: score === undefined ? undefined : Math.min(score, outOf) };
    });
    const total = rounded(sum([...points, ...judged.map(({ score = 0 }) => score)]));
    return { submission, marks: own, points, judgements: judged, total };
  });
  const outOf = sum([...parts.map(({ weight }) => weight), ...rubric.map(({ outOf }) => outOf)]);
  return { parts, rubric, outOf: rounded(outOf), rows };
}

export function rubricOf(tasks: readonly Task[]): RubricLine[] {
  return tasks.flatMap(({ rubric }) => rubric);
}

/** A total on another scale, such as 100 for a percentage. */
export function scaled({ total }: Grade, { outOf }: Grades, most: number): number {
  return outOf === 0 ? 0 : rounded(most * total / outOf);
}

export function gradeRows(grades: Grades): Rows {
  const { parts, rubric, outOf, rows } = grades;
  const heads = [
    ...parts.map(({ name, weight }) => `${name} (${weight})`),
    ...rubric.map(({ title, outOf }) => `${title} (${outOf})`),
  ];
  return [
    ["student", "id", ...heads, "total", "out of", "percent", "notes"],
    ...rows.map((row) => {
      const { student, id = "", problem, notes = [] } = row.submission;
      const scores = [...row.points, ...row.judgements.map(({ score }) => score ?? "")];
      const remarks = [...notes, problem ?? []].flat().join(" ");
      return [student, id, ...scores, row.total, outOf, scaled(row, grades, HUNDREDTHS), remarks];
    }),
  ].map((cells) => cells.map((cell) => plainWords(String(cell))));
}

function passesByPart(marks: readonly Mark[]): Map<string, boolean[]> {
  const all = marks.flatMap(({ exercise, checks }) =>
    checks.map(({ stage, passed }) => ({ name: stage ? `${exercise}/${stage}` : exercise, passed }))
  );
  const groups = [...Map.groupBy(all, ({ name }) => name)];
  return new Map(groups.map(([name, checks]) => [name, checks.map(({ passed }) => passed)]));
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function rounded(points: number): number {
  return Math.round(points * HUNDREDTHS) / HUNDREDTHS;
}
