import { plainWords } from "../../formats/csv.ts";
import { safeName } from "../../formats/project/folder.ts";
import { untakenName } from "../../formats/untaken_name.ts";
import { withoutMarkup } from "../gradebook.ts";
import type { MarkedCheck } from "../task.ts";
import { checksIn, type Grade, type GradedTask, type Grades } from "./grades.ts";
import { GRADED_TOPICS } from "./practice_grade.ts";

const MAX_NAME_CHARACTERS = 80;

/** All that a student is told, a line at a time. It holds nothing of any other student's. */
export function feedbackLines(row: Grade, grades: Grades): string[] {
  const { counted, rubric, practiceWeight, outOf } = grades;
  const { points, mastered } = row.practice;
  if (row.ungraded) return ["Your work has no grade yet. Ask your teacher about it."];
  return [
    `Total: ${row.total} of ${outOf}`,
    ...row.submission.isLate ? ["Handed in late."] : [],
    ...counted.flatMap((task) => taskLines(task, row, grades)),
    ...practiceWeight
      ? [
        "",
        `Practice: ${points} of ${practiceWeight}`,
        `  Topics mastered: ${mastered} of ${GRADED_TOPICS.length}`,
      ]
      : [],
    ...rubric.flatMap(({ title, outOf }, at) => {
      const { score, comment } = row.judgements[at];
      const lines = comment ? comment.split("\n").map((line) => `  ${line}`) : [];
      return ["", `${title}: ${score ?? "not scored, out"} of ${outOf}`, ...lines];
    }),
  ].map(plainWords);
}

/** A text file for each student, by a name that no other has. */
export function feedbackSheets(grades: Grades): Record<string, string> {
  const taken = new Set<string>();
  return Object.fromEntries(grades.rows.map((row) => {
    const { student, id } = row.submission;
    const stem = safeName([student.slice(0, MAX_NAME_CHARACTERS), id].join(" "));
    const name = untakenName(
      stem,
      (it) => taken.has(it.toLowerCase()),
      (copy) => `${stem} (${copy})`,
    );
    taken.add(name.toLowerCase());
    const lines = [`Feedback for ${plainWords(student)}`, ...feedbackLines(row, grades), ""];
    return [`${name}.txt`, lines.join("\r\n")];
  }));
}

function taskLines(task: GradedTask, { marks, points }: Grade, { parts }: Grades): string[] {
  const { problem } = marks.find(({ exercise }) => exercise === task.id)!;
  const lines = parts.flatMap((part, at) => {
    if (part.task !== task) return [];
    const title = part.stage
      ? `${task.title}, stage ${part.stage} (${part.stageTitle})`
      : task.title;
    const heading = `${title}: ${points[at]} of ${part.weight}`;
    return problem ? [heading] : ["", heading, ...checksIn(marks, part).map(checkLine)];
  });
  return (problem ? ["", ...lines, `  ${problem}`] : lines).map(withoutMarkup);
}

/** Even a hidden check's title can give away what it expects. */
function checkLine({ title, passed, feedback, isHidden }: MarkedCheck): string {
  const words = isHidden ? "A hidden check" : passed ? title : `${title}: ${feedback}`;
  return `  ${passed ? "✓" : "✗"} ${words}`;
}
