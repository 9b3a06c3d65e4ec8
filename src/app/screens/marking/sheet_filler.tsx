import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { GradeSheet } from "../../../formats/grade_sheet.ts";
import { requireReadableSize } from "../../../formats/lines.ts";
import {
  columnCalled,
  type Filling,
  fillSheet,
  FRESH_WORKSHEET,
} from "../../../marking/grades/fill_sheet.ts";
import type { Grades } from "../../../marking/grades/grades.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { bytesOf, chooseFile, download } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { complain } from "../../shell/notices.tsx";
import { Cautions, isDoubtful, LackingChecks } from "./cautions.tsx";

interface Chosen {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly columns: readonly string[];
}

/** Takes the sheet that a course site exported, and gives it back with the totals in. */
export function SheetFiller({ grades }: { grades: Grades }): JSX.Element {
  const [chosen, setChosen] = useState<Chosen>();
  const choose = async (): Promise<void> => {
    const file = await chooseFile(".csv,.txt");
    if (file === undefined) return;
    requireReadableSize(file.size);
    const bytes = await bytesOf(file);
    const sheet = new GradeSheet(bytes);
    const columns = sheet.gradeColumns.length > 1 ? sheet.gradeColumns : [columnCalled(sheet)];
    setChosen({ name: file.name, bytes, columns });
  };
  return (
    <>
      <button type="button" class="primary" onClick={() => choose().catch(complain)}>
        <Icon name="open" />Fill in a Moodle or Canvas sheet
      </button>
      {chosen && (
        <Dialog title="Fill in the grade sheet" onClose={() => setChosen(undefined)}>
          <FilledSheet chosen={chosen} grades={grades} />
        </Dialog>
      )}
    </>
  );
}

function FilledSheet({ chosen, grades }: { chosen: Chosen; grades: Grades }): JSX.Element {
  const { name, bytes, columns } = chosen;
  // With several, none is chosen for the teacher: the wrong one would overwrite other grades.
  const [column, setColumn] = useState(columns.length === 1 ? columns[0] : "");
  const sheet = new GradeSheet(bytes);
  const { filled, warnings } = column
    ? tryToFill(sheet, column, grades)
    : { filled: 0, warnings: [] };
  return (
    <div class="stack">
      <label class="row">
        Column
        <select value={column} onChange={(event) => setColumn(event.currentTarget.value)}>
          {columns.length > 1 && <option value="">Choose one</option>}
          {columns.map((it) => <option key={it} value={it}>{it}</option>)}
        </select>
      </label>
      {column && (
        <p role="status">
          {filled} of {sheet.students.length} students get a grade, on {sheet.site}'s scale.
        </p>
      )}
      <LackingChecks tasks={grades.counted} />
      <Cautions grades={grades} />
      {warnings.length > 0 && (
        <ul class="caution sheet-warnings">{warnings.map((it) => <li key={it}>{it}</li>)}</ul>
      )}
      {sheet.site === "Moodle" && <p class="faint">{FRESH_WORKSHEET}</p>}
      <button
        type="button"
        class="primary"
        disabled={filled === 0}
        onClick={() =>
          download(name.replace(/(\.\w+)?$/, " filled.csv"), sheet.toString(), "text/csv")}
      >
        <Icon name="download" />
        {isDoubtful(grades) || warnings.length > 0
          ? "Download anyway"
          : "Download, ready to upload"}
      </button>
    </div>
  );
}

function tryToFill(sheet: GradeSheet, column: string, grades: Grades): Filling {
  try {
    return fillSheet(sheet, column, grades);
  } catch (error) {
    return { filled: 0, warnings: [(error as Error).message] };
  }
}
