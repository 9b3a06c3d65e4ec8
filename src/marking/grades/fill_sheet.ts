import { InputError } from "../../core/input_error.ts";
import type { GradeSheet, SheetStudent } from "../../formats/grade_sheet.ts";
import { escapeMarkup } from "../../xray/escape_markup.ts";
import { answerIn } from "../class/submission.ts";
import { feedbackLines } from "./feedback_sheet.ts";
import { type Grade, type Grades, scaled } from "./grades.ts";

/** Canvas's grade for a student who need not do the work. */
const EXCUSED = /^ex(cused)?$/i;

export interface Filling {
  readonly filled: number;
  /** Who got no grade, on either side, and why; then whatever was written over. */
  readonly warnings: readonly string[];
}

/** The one column whose heading holds those words. With one to choose from, none are needed. */
export function columnCalled(sheet: GradeSheet, words = ""): string {
  const all = sheet.gradeColumns;
  const exact = all.filter((it) => it === words || it.startsWith(`${words} (`));
  const found = exact.length > 0
    ? exact
    : all.filter((it) => it.toLowerCase().includes(words.toLowerCase()));
  if (found.length === 1) return found[0];
  throw new InputError(
    all.length === 0
      ? "The sheet has no column for an assignment. Make the assignment, and export it again."
      : `Say which column to fill with --column. The sheet has ${
        all.map((it) => `“${it}”`).join(", ")
      }.`,
  );
}

/** Writes each total into the sheet, on its scale. Nobody is guessed at. */
export function fillSheet(sheet: GradeSheet, column: string, grades: Grades): Filling {
  const { students } = sheet;
  const claims = Map.groupBy(grades.rows, (row) => matchOf(row, students));
  const warnings = (claims.get(undefined) ?? []).map(({ submission: { student, file } }) =>
    `${student} (${file}) matches no one student of the sheet. Enter that grade yourself.`
  );
  const replaced: string[] = [];
  let filled = 0;
  for (const student of students) {
    const name = student.name || student.id;
    const rows = claims.get(student) ?? [];
    const before = sheet.entryOf(student, column);
    const cause = EXCUSED.test(before.grade) ? "is excused" : causeToLeave(rows, grades);
    if (cause) {
      warnings.push(`${name} ${cause}, and is left as in the sheet.`);
      continue;
    }
    const grade = scaled(rows[0], grades, sheet.mostFor(student, column));
    const feedback = feedbackLines(rows[0], grades).map(escapeMarkup).join("<br>");
    sheet.fill(student, column, grade, feedback);
    filled++;
    if (before.grade !== "" && Number(before.grade.replace(",", ".")) !== grade) {
      replaced.push(`${name}'s grade of ${before.grade} is replaced by ${grade}.`);
    }
    if (before.feedback !== "" && before.feedback !== feedback) {
      replaced.push(`${name}'s comment is replaced by the feedback.`);
    }
  }
  return { filled, warnings: [...warnings, ...replaced] };
}

function causeToLeave(rows: readonly Grade[], { counted }: Grades): string | undefined {
  if (rows.length !== 1) {
    return rows.length > 1 ? "has more than one submission" : "has no submission";
  }
  const [{ submission, judgements }] = rows;
  const isMarked = counted.some(({ id }) => answerIn(submission, id) !== undefined) ||
    judgements.some(({ score }) => score !== undefined);
  return isMarked ? undefined : "handed in nothing that could be marked";
}

function matchOf(
  { submission }: Grade,
  students: readonly SheetStudent[],
): SheetStudent | undefined {
  // A name is no fallback for a number: it could be that of another student, in another class.
  const found = submission.id === undefined
    ? students.filter(({ name }) => wordsOf(name) === wordsOf(submission.student))
    : students.filter(({ id }) => id === submission.id);
  return found.length === 1 ? found[0] : undefined;
}

/** “Lee, Zoë” and “zoe-lee” have the same. */
function wordsOf(name: string): string {
  const bare = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return (bare.match(/[\p{L}\p{N}]+/gu) ?? []).sort().join(" ");
}
