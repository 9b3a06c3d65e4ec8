import { InputError } from "../../core/input_error.ts";
import type { GradeSheet, SheetStudent } from "../../formats/grade_sheet.ts";
import { escapeMarkup } from "../../xray/escape_markup.ts";
import type { Submission } from "../class/submission.ts";
import { feedbackLines } from "./feedback_sheet.ts";
import { type Grade, type Grades, scaled } from "./grades.ts";

/** Canvas's grade for a student who need not do the work. */
const EXCUSED = /^ex(cused)?$/i;

export const FRESH_WORKSHEET = "Moodle skips any grade that has changed since the worksheet was " +
  "exported. Before you upload a second time, export a fresh worksheet and fill that in.";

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
  const matches = new Map(
    grades.rows.map((row) => [row, matchesOf(row.submission, sheet.site, students)]),
  );
  const unmatched = grades.rows.filter((row) => matches.get(row)!.length === 0);
  const warnings = unmatched.map(({ submission: { student, file } }) =>
    `${student} (${file}) matches no one student of the sheet. Enter that grade yourself.`
  );
  const replaced: string[] = [];
  let filled = 0;
  for (const student of students) {
    const name = student.name || student.id;
    const rows = grades.rows.filter((row) => matches.get(row)!.includes(student));
    const before = sheet.entryOf(student, column);
    const cause = EXCUSED.test(before.grade) ? "is excused" : causeToLeave(rows);
    if (cause) {
      warnings.push(
        `${name} ${cause}, and is left as in the sheet. ${rows[0]?.ungraded ?? ""}`.trim(),
      );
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

function causeToLeave(rows: readonly Grade[]): string | undefined {
  if (rows.length === 0) return "has no submission";
  if (rows.length > 1) return "has more than one submission";
  return rows[0].ungraded && "gets no grade";
}

/** The one student whose work it is, or every member of the group whose work it is. */
function matchesOf(
  { student, id, site }: Submission,
  sheetSite: GradeSheet["site"],
  students: readonly SheetStudent[],
): SheetStudent[] {
  // The number in a group's folder is the group's, and may well be some participant's too.
  const members = students.filter(({ group }) => group && lettersOf(group) === lettersOf(student));
  if (members.length > 0) {
    return members.every((it) => it.group === members[0].group) ? members : [];
  }
  // A name is no fallback for a number: it could be that of another student, in another class.
  const found = students.filter((it) =>
    id === undefined
      ? wordsOf(it.name).sort().join() === wordsOf(student).sort().join()
      : it.id === id && site === sheetSite && (site === "Canvas" || isCalledAlike(it.name, student))
  );
  return found.length === 1 ? found : [];
}

/** Moodle's folder has the student's name, unless the marking is anonymous. */
function isCalledAlike(inSheet: string, inFolder: string): boolean {
  return /^participant\b/i.test(inFolder) ||
    wordsOf(inSheet).every((word) => lettersOf(inFolder).includes(word));
}

/** “Zoë Lee” and “zoe-lee” have the same. */
function wordsOf(name: string): string[] {
  const bare = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return bare.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A folder's name has lost whatever punctuation a file system refuses. */
function lettersOf(name: string): string {
  return wordsOf(name).join("") || name;
}
