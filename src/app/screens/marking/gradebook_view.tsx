import type { JSX } from "preact";
import { zipOf } from "../../../formats/project/zip.ts";
import { csvFile } from "../../../formats/csv.ts";
import { feedbackSheets } from "../../../marking/grades/feedback_sheet.ts";
import {
  gradeRows,
  type Grades,
  MAX_POINTS,
  notesOn,
  scaled,
} from "../../../marking/grades/grades.ts";
import { GRADED_TOPICS, PRACTICE } from "../../../marking/grades/practice_grade.ts";
import { download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { linkTo } from "../../shell/route.ts";
import { Cautions } from "./cautions.tsx";
import { setWeight } from "./grading.ts";
import { PointsField } from "./points_field.tsx";
import { RubricEditor } from "./rubric_editor.tsx";
import { SheetFiller } from "./sheet_filler.tsx";

const PERCENT = 100;

/** One row a student. A name leads to that student's work. */
export function GradebookView({ grades }: { grades: Grades }): JSX.Element {
  const { parts, rubric, rows, practiceWeight, outOf } = grades;
  const hasNotes = rows.some((row) => notesOn(row, grades) !== "");
  return (
    <>
      <div class="row">
        <SheetFiller grades={grades} />
        <button
          type="button"
          onClick={() => download("gradebook.csv", csvFile(gradeRows(grades)), "text/csv")}
        >
          <Icon name="download" />Gradebook as CSV
        </button>
        <button type="button" onClick={() => downloadSheets(grades)}>
          <Icon name="download" />Feedback sheets
        </button>
      </div>
      <Cautions grades={grades} />
      <div class="card mark-table gradebook" role="region" aria-label="Gradebook" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col">Total</th>
              <th scope="col">%</th>
              {hasNotes && <th scope="col">Notes</th>}
              {parts.map(({ name, task, stage, stageTitle }) => (
                <th key={name} scope="col">
                  {stage
                    ? (
                      <>
                        <small class="faint">{task.title}, stage {stage}</small>
                        {stageTitle}
                      </>
                    )
                    : task.title}
                </th>
              ))}
              {rubric.map(({ id, title }) => <th key={id} scope="col">{title}</th>)}
              {practiceWeight !== undefined && <th scope="col">Practice</th>}
            </tr>
          </thead>
          <tbody>
            <tr class="weights">
              <th scope="row">Worth</th>
              <td>{outOf}</td>
              <td colSpan={hasNotes ? 2 : 1} />
              {parts.map(({ name, weight }) => (
                <td key={name}>
                  <PointsField
                    label={`Weight of ${name}`}
                    value={weight}
                    most={MAX_POINTS}
                    onChange={(points) => setWeight(name, points)}
                  />
                </td>
              ))}
              {rubric.map(({ id, outOf }) => <td key={id}>{outOf}</td>)}
              {practiceWeight !== undefined && (
                <td>
                  <PointsField
                    label="Weight of practice"
                    value={practiceWeight}
                    most={MAX_POINTS}
                    onChange={(points) => setWeight(PRACTICE, points)}
                  />
                </td>
              )}
            </tr>
            {rows.map((row) => {
              const { student, id, key, isLate } = row.submission;
              const shown = (points: number): number | string => row.ungraded ? "–" : points;
              return (
                <tr key={key}>
                  <th scope="row">
                    <a href={linkTo("workshop/marking", { student: key })}>
                      {student || "No name"}
                    </a>{" "}
                    <span class="faint">{id}</span> {isLate && <small class="no-grade">late</small>}
                  </th>
                  <td data-column="total">{shown(row.total)}</td>
                  <td>{shown(scaled(row, grades, PERCENT))}</td>
                  {hasNotes && <td data-column="feedback">{notesOn(row, grades)}</td>}
                  {row.points.map((points, at) => <td key={at}>{shown(points)}</td>)}
                  {row.judgements.map(({ score }, at) => <td key={at}>{score ?? "–"}</td>)}
                  {practiceWeight !== undefined && (
                    <td data-column="practice">
                      {shown(row.practice.points)}{" "}
                      <small class="faint">
                        {row.practice.mastered} of {GRADED_TOPICS.length} topics
                      </small>
                    </td>
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <RubricEditor />
    </>
  );
}

async function downloadSheets(grades: Grades): Promise<void> {
  download("feedback.zip", await zipOf(feedbackSheets(grades)), "application/zip");
}
