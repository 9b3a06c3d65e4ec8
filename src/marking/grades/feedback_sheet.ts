import { plainWords } from "../../formats/csv.ts";
import { safeName } from "../../formats/project/folder.ts";
import { type Mark, withoutMarkup } from "../gradebook.ts";
import type { Grade, Grades } from "./grades.ts";

const MAX_NAME_CHARACTERS = 80;

/** All that a student is told, a line at a time. It holds nothing of any other student's. */
export function feedbackLines(row: Grade, { parts, rubric, outOf }: Grades): string[] {
  const pointsIn = ({ exercise }: Mark): string[] =>
    parts.flatMap(({ name, weight }, at) =>
      name.split("/")[0] === exercise ? [`${name}: ${row.points[at]} of ${weight}`] : []
    );
  return [
    `Total: ${row.total} of ${outOf}`,
    ...row.submission.isLate ? ["Handed in late."] : [],
    ...row.marks.flatMap((mark) => ["", ...pointsIn(mark), ...checkLines(mark)]),
    ...rubric.flatMap(({ title, outOf }, at) => {
      const { score, comment } = row.judgements[at];
      const remarks = comment ? comment.split("\n").map((line) => `  ${line}`) : [];
      return ["", `${title}: ${score ?? "not scored, out"} of ${outOf}`, ...remarks];
    }),
  ].map(plainWords);
}

/** A text file for each student, by a name that no other has. */
export function feedbackSheets(grades: Grades): Record<string, string> {
  const taken = new Set<string>();
  return Object.fromEntries(grades.rows.map((row) => {
    const { student, id } = row.submission;
    const stem = safeName([student.slice(0, MAX_NAME_CHARACTERS), id].join(" "));
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem} (${copy})`;
    taken.add(name.toLowerCase());
    const lines = [`Feedback for ${plainWords(student)}`, ...feedbackLines(row, grades), ""];
    return [`${name}.txt`, lines.join("\r\n")];
  }));
}

function checkLines({ problem, checks }: Mark): string[] {
  const lines = problem
    ? [problem]
    : checks.map(({ title, passed, feedback }) =>
      passed ? `✓ ${title}` : `✗ ${title}: ${feedback}`
    );
  return lines.map((line) => `  ${withoutMarkup(line)}`);
}
