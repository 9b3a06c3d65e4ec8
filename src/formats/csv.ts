// @ts-types="@types/papaparse"
import Papa from "papaparse";

/** A spreadsheet takes a cell that starts so for a formula, even after spaces. */
const FORMULA = /^[\t\r]|^\s*[=+\-@＝＋－＠]/;
/** Tells Excel that a file is UTF-8, so that it gets the students' names right. */
export const BYTE_ORDER_MARK = "\ufeff";

export type Rows = readonly (readonly string[])[];

/** A user's text on one line, with nothing that could steer a terminal or reorder a table. */
export function plainWords(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, " ");
}

/** For printing. */
export function csvText(rows: Rows, newline = "\n"): string {
  return Papa.unparse(rows as string[][], { escapeFormulae: FORMULA, newline });
}

/** For a file that a spreadsheet will open. */
export function csvFile(rows: Rows): string {
  return `${BYTE_ORDER_MARK}${csvText(rows, "\r\n")}\r\n`;
}
