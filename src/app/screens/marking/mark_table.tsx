import type { JSX } from "preact";
import { csvFile } from "../../../formats/csv.ts";
import { cellsOf, COLUMNS, type Mark, rowsOf } from "../../../marking/gradebook.ts";
import { download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { markable } from "./page_tasks.ts";

export function MarkTable({ marks }: { marks: readonly Mark[] }): JSX.Element {
  const titleOf = (id: string): string => markable.tasks.find((it) => it.id === id)!.title;
  return (
    <>
      <div class="row">
        <button
          type="button"
          class="primary"
          onClick={() => download("marks.csv", csvFile(rowsOf(marks)), "text/csv")}
        >
          <Icon name="download" />Download CSV
        </button>
      </div>
      <div class="card mark-table" role="region" aria-label="Marks" tabIndex={0}>
        <table>
          <thead>
            <tr>{COLUMNS.map((column) => <th key={column} scope="col">{column}</th>)}</tr>
          </thead>
          <tbody>
            {marks.map((mark, row) => (
              <tr key={row} class={mark.passed ? "holds" : "fails"}>
                {cellsOf({ ...mark, exercise: titleOf(mark.exercise) }).map((cell, at) => (
                  <td key={at} data-column={COLUMNS[at]}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
