import { withCommas } from "../core/with_commas.ts";
import { EMPTY } from "../worlds/forest/forest.ts";
import { KINDS_BY_LETTER, MAX_SIDE } from "../worlds/forest/recipe.ts";
import { BadLine, quoted } from "./bad_line.ts";
import { cellsOf, declaredSeparator, isEmptyRow, SEPARATORS } from "./cells.ts";

const LETTERS = [EMPTY, ...KINDS_BY_LETTER.keys()];
/** The line that `heirloom forest` prints above a picture, and that gets copied with it. */
const HEADING = /^[\s"]*turn \d+[\s",;]*$/i;

/** Reads a picture of a forest as people save it, and gives its rows of letters. */
export function pictureFromLines(lines: readonly string[]): string[] {
  const rows: string[] = [];
  lines.forEach((line, index) => {
    if (isEmptyRow(line)) return;
    if (rows.length === 0 && (HEADING.test(line) || declaredSeparator(line))) return;
    const squares = squaresOf(line);
    const cause = HEADING.test(line)
      ? "a second picture starts here. Keep one."
      : faultIn(squares, rows);
    if (cause !== undefined) throw new BadLine(index + 1, line, cause);
    rows.push(squares.join("").toUpperCase());
  });
  if (rows.length === 0) {
    throw new BadLine(1, "", `the file is empty. Expected rows of ${LETTERS.join(" ")}`);
  }
  return rows;
}

export function writePicture(rows: readonly string[]): string {
  return rows.map((row) => `${row}\n`).join("");
}

/** A row may be one word, or have a square in each cell, or a space between its squares. */
function squaresOf(line: string): string[] {
  const separator = SEPARATORS.find((candidate) => line.trim().includes(candidate)) ?? ",";
  const cells = cellsOf(line, separator);
  if (cells.length > 1) return cells;
  // Word processors turn three dots into one character.
  const word = (cells[0] ?? "").replaceAll("…", "...");
  return /^\S(?: \S)+$/.test(word.slice(0, 2 * MAX_SIDE + 1))
    ? word.split(" ", MAX_SIDE + 1)
    : word.split("", MAX_SIDE + 1);
}

function faultIn(squares: readonly string[], above: readonly string[]): string | undefined {
  if (squares.length > MAX_SIDE || above.length >= MAX_SIDE) {
    return `a forest is at most ${withCommas(MAX_SIDE)} squares wide and high.`;
  }
  const column = squares.findIndex((square) => !LETTERS.includes(square.toUpperCase()));
  if (column >= 0) {
    const square = squares[column];
    const found = square.trim() === "" ? "is blank" : `has the unknown letter ${quoted(square)}`;
    return `square ${column + 1} ${found}. Use one of ${LETTERS.join(" ")}`;
  }
  const width = above[0]?.length ?? squares.length;
  if (squares.length === width && width > 0) return undefined;
  return `the picture is ragged: this row has ${squares.length} squares and the first has ${width}.`;
}
