// @ts-types="@types/papaparse"
import Papa from "papaparse";

/** What spreadsheets put between cells. */
export const SEPARATORS = [",", ";", "\t"];

/** Room for the widest forest with every square in quotes. The rest of a longer line is one cell. */
const MAX_SPLIT_CHARACTERS = 20_000;

/** A `#` starts a comment, unless it starts one of a spreadsheet's error values. */
const COMMENT = /(?:^|[\s,;])"?#(?!N\/A|REF!|NAME\?|VALUE!|DIV\/0!|NUM!|NULL!)/;

/** The separator that a line such as `sep=;` names. Excel reads and writes such lines. */
export function declaredSeparator(line: string): string | undefined {
  return /^"?sep=([^\w"])"?[,;\s]*$/i.exec(line)?.[1];
}

/** The cells of a line, without quotes, spaces, a comment or empty cells at the end. */
export function cellsOf(line: string, separator: string): string[] {
  const text = line.includes("#") ? line.split(COMMENT, 1)[0] : line;
  if (text.length > MAX_SPLIT_CHARACTERS) return [text];
  const cells = text.includes('"') ? unquotedCells(text, separator) : text.split(separator);
  const trimmed = cells.map((cell) => cell.trim());
  while (trimmed.at(-1) === "") trimmed.pop();
  return trimmed;
}

/** Whether a line holds nothing but separators, spaces and a comment. */
export function isEmptyRow(line: string): boolean {
  return !/^[\s,;"]*[^\s,;"#]/.test(line) && /^[\s,;"]*$/.test(line.split(COMMENT, 1)[0]);
}

function unquotedCells(text: string, delimiter: string): string[] {
  const { data: [cells], errors } = Papa.parse<string[]>(text, { delimiter });
  // CSV allows no space outside a quote, but people type one.
  const loose = errors.length === 0 ? cells : text.split(delimiter);
  return loose.map((cell) => cell.trim().replace(/^"([^"]*)"$/, "$1"));
}
