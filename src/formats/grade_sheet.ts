// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { InputError } from "../core/input_error.ts";
import { declaredSeparator, SEPARATORS } from "./cells.ts";
import { BYTE_ORDER_MARK } from "./csv.ts";
import { linesOf } from "./text.ts";

/** Canvas ends the heading of each assignment with its number. */
const CANVAS_ASSIGNMENT = /\(\d+\)$/;
/** Canvas works out its totals itself. Their headings can end in a year. */
const CANVAS_TOTAL = /\b(Current|Final) (Score|Points|Grade) \(\d{4}\)$/;
const READ_ONLY = /read only/i;
const NOT_A_SHEET = "This is neither Moodle's grading worksheet nor Canvas's gradebook export. " +
  "It needs the English headings “Identifier” and “Grade”, or “Student” and “ID”.";

export interface SheetStudent {
  readonly row: number;
  readonly id: string;
  readonly name: string;
  /** Empty unless Moodle's assignment is done in groups. */
  readonly group: string;
}

/** The CSV file of a class that Moodle or Canvas exports, and takes back with the grades in. */
export class GradeSheet {
  readonly site: "Moodle" | "Canvas";
  private readonly rows: string[][];
  private readonly delimiter: string;
  private readonly headRow: number;

  constructor(bytes: Uint8Array) {
    const lines = linesOf(bytes);
    const text = lines.slice(declaredSeparator(lines[0]) ? 1 : 0).join("\n");
    const isHead = (cells: readonly string[]): boolean => siteOf(cells) !== undefined;
    const readings = SEPARATORS.map((delimiter) => Papa.parse<string[]>(text, { delimiter }));
    const reading = readings.find(({ data }) => data.some(isHead));
    if (reading === undefined) throw new InputError(NOT_A_SHEET);
    const [error] = reading.errors;
    if (error) throw new InputError(`Row ${error.row! + 1} of the sheet has a stray quote mark.`);
    this.rows = reading.data.filter((cells) => cells.some((cell) => cell.trim() !== ""));
    this.delimiter = reading.meta.delimiter;
    this.headRow = this.rows.findIndex(isHead);
    this.site = siteOf(this.rows[this.headRow])!;
  }

  /** The headings of the columns that grades can go in. */
  get gradeColumns(): string[] {
    const head = this.rows[this.headRow].map((it) => it.trim());
    return this.site === "Moodle"
      ? ["Grade"]
      : head.filter((it) =>
        CANVAS_ASSIGNMENT.test(it) && !READ_ONLY.test(this.mostAsWritten(0, it)) &&
        !CANVAS_TOTAL.test(it)
      );
  }

  get students(): SheetStudent[] {
    const [idHead, ...nameHeads] = this.site === "Moodle"
      ? ["Identifier", "Full name"]
      : ["ID", "Student", "FirstName", "LastName"];
    return this.rows.flatMap((_, row) => {
      const id = row > this.headRow ? /\d+/.exec(this.cell(row, idHead))?.[0] : undefined;
      const name = nameHeads.map((heading) => this.cell(row, heading)).join(" ").trim();
      const group = this.site === "Moodle" ? this.cell(row, "Group") : "";
      return id === undefined ? [] : [{ row, id, name, group }];
    });
  }

  /** The grade for full marks, which the sheet states. */
  mostFor({ row }: SheetStudent, column: string): number {
    const most = Number(this.mostAsWritten(row, column).replace(",", "."));
    if (most > 0) return most;
    throw new InputError(
      `The sheet does not say how many points “${column}” is worth. Set it to be graded in points, and export it again.`,
    );
  }

  /** What a student has in the sheet now, as it is written. */
  entryOf({ row }: SheetStudent, column: string): { grade: string; feedback: string } {
    return { grade: this.cell(row, column), feedback: this.cell(row, "Feedback comments") };
  }

  /** Moodle's sheet takes `feedback` too, if comments are switched on. */
  fill({ row }: SheetStudent, column: string, grade: number, feedback: string): void {
    const point = this.mostAsWritten(row, column).includes(",") ? "," : ".";
    this.rows[row][this.placeOf(column)] = String(grade).replace(".", point);
    const comments = this.placeOf("Feedback comments");
    if (comments >= 0) this.rows[row][comments] = feedback;
  }

  /** Every other cell stays exactly as it came, because the site reads them back. */
  toString(): string {
    return `${BYTE_ORDER_MARK}${Papa.unparse(this.rows, { delimiter: this.delimiter })}\r\n`;
  }

  private mostAsWritten(row: number, column: string): string {
    if (this.site === "Moodle") return this.cell(row, "Maximum Grade");
    const points = this.rows.findIndex((_, at) =>
      /^points possible$/i.test(this.cell(at, "Student") || this.cell(at, "LastName"))
    );
    return this.cell(points, column);
  }

  private cell(row: number, heading: string): string {
    return this.rows[row]?.[this.placeOf(heading)]?.trim() ?? "";
  }

  private placeOf(heading: string): number {
    return this.rows[this.headRow].findIndex((it) => isCalled(it, heading));
  }
}

function siteOf(cells: readonly string[]): GradeSheet["site"] | undefined {
  const has = (heading: string): boolean => cells.some((it) => isCalled(it, heading));
  if (has("Identifier") && has("Grade")) return "Moodle";
  return (has("Student") || has("LastName")) && has("ID") ? "Canvas" : undefined;
}

function isCalled(cell: string, heading: string): boolean {
  return cell.trim().toLowerCase() === heading.toLowerCase();
}
