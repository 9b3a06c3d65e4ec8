import { plainWords, type Rows } from "../../formats/csv.ts";
import { nameAmong } from "../../marking/class/attempts.ts";
import { counts, descriptionOf } from "../../marking/class/listing.ts";
import type { Submission } from "../../marking/class/submission.ts";
import { withoutMarkup } from "../../marking/gradebook.ts";
import type { ClassReport, Stumble } from "../../marking/grades/class_report.ts";

export function tableOf(rows: Rows): string {
  const widths = rows[0].map((_, at) =>
    rows.reduce((most, cells) => Math.max(most, cells[at].length), 0)
  );
  return rows.map((cells) => cells.map((cell, at) => cell.padEnd(widths[at])).join("  ").trimEnd())
    .join("\n");
}

/** Who handed in what, which files count, and what is in doubt. */
export function listText(
  submissions: readonly Submission[],
  known: Parameters<typeof descriptionOf>[1],
): string {
  return submissions.flatMap((submission) => {
    const { student, id, pieces, problem, notes = [] } = submission;
    return [
      id === undefined ? student : `${student} (${id})`,
      ...pieces.map((it) =>
        `  ${counts(it, submission) ? "counts" : "      "}  ${nameAmong(it, pieces)}: ${
          descriptionOf(it, known)
        }`
      ),
      ...[...problem ? [`No grade. ${problem}`] : [], ...notes].map((it) => `  ${it}`),
    ];
  }).map(plainWords).join("\n");
}

export function reportText({ checks, predictions, misconceptions }: ClassReport): string {
  const linesOf = (stumbles: readonly Stumble[]): string[] =>
    stumbles.length === 0
      ? ["  None."]
      : stumbles.map(({ count, outOf, about, words, step }) =>
        `  ${count} of ${outOf}  ${about}: ${withoutMarkup(words)}${
          step ? `  #/${step.route}` : ""
        }`
      );
  return [
    ...["The checks most often failed", ...linesOf(checks), ""],
    ...["The wrong predictions most often chosen", ...linesOf(predictions), ""],
    ...["The misconceptions that practice shows", ...linesOf(misconceptions)],
  ].map(plainWords).join("\n");
}
