import { InputError } from "../../core/input_error.ts";
import type { GradeSheet, SheetStudent } from "../../formats/grade_sheet.ts";
import { escapeMarkup } from "../../xray/escape_markup.ts";
import { feedbackLines } from "./feedback_sheet.ts";
import { type Grade, type Grades, scaled } from "./grades.ts";

export interface Filling {
  readonly filled: number;
  /** Who got no grade, on either side, and why. */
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
  for (const student of students) {
    const [row, ...rivals] = claims.get(student) ?? [];
    if (row === undefined || rivals.length > 0) {
      const cause = row ? "has more than one submission" : "has no submission";
      warnings.push(`${student.name || student.id} ${cause}, and is left as in the sheet.`);
      claims.delete(student);
      continue;
    }
    const feedback = feedbackLines(row, grades).map(escapeMarkup).join("<br>");
    sheet.fill(student, column, scaled(row, grades, sheet.mostFor(student, column)), feedback);
  }
  claims.delete(undefined);
  return { filled: claims.size, warnings };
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
