import type { JSX } from "preact";
import { cellsOf, COLUMNS, type Mark } from "../../../marking/gradebook.ts";

export function MarkTable({ marks }: { marks: readonly Mark[] }): JSX.Element {
  return (
    <div class="card mark-table" role="region" aria-label="Marks" tabIndex={0}>
      <table>
        <thead>
          <tr>{COLUMNS.map((column) => <th key={column} scope="col">{column}</th>)}</tr>
        </thead>
        <tbody>
          {marks.map((mark, row) => (
            <tr key={row} class={mark.passed ? "holds" : "fails"}>
              {cellsOf(mark).map((cell, at) => <td key={at} data-column={COLUMNS[at]}>{cell}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
