import { quoted, type Refuse } from "./bad_line.ts";

// A file's numbers fit a signed 32-bit integer, which is Java's `int`.
export const MIN_PIXEL = -(2 ** 31);
export const MAX_PIXEL = 2 ** 31 - 1;

const SCIENTIFIC = /^(-?\d)(?:[.,](\d+))?e\+(\d+)$/i;

/** The `x` or `y` in a cell of a world file. */
export function pixel(
  axis: string,
  cell: string | undefined,
  separator: string,
  refuse: Refuse,
): number {
  if (cell === undefined || cell === "") refuse(`${axis} is missing. Expected Type,x,y.`);
  // Semicolons come from countries that write a thousand as 1.000; elsewhere it is 1,000.
  const [, thousands, mark] = /^([+-]?[1-9]\d{0,2})([.,])000$/.exec(cell) ?? [];
  if (mark === "," || (mark === "." && separator === ";")) {
    refuse(`${quoted(cell)} could be ${thousands} or ${thousands}000. Write the one you mean.`);
  }
  const value = plainValue(cell) ?? scientificValue(cell);
  if (value === undefined && SCIENTIFIC.test(cell)) {
    refuse(`${quoted(cell)} may have been rounded. Write ${axis} as a plain whole number.`);
  }
  if (value === undefined) refuse(`${axis} must be a plain whole number, not ${quoted(cell)}.`);
  if (value < MIN_PIXEL || value > MAX_PIXEL) {
    refuse(`${axis} must be from ${MIN_PIXEL} to ${MAX_PIXEL}, not ${quoted(cell)}.`);
  }
  return value | 0;
}

function plainValue(cell: string): number | undefined {
  const digits = /^([+-]?\d+)(?:[.,]0+)?$/.exec(cell)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** 1.28E+02 shows every digit. 1.02E+03 does not: a spreadsheet may have rounded 1024. */
function scientificValue(cell: string): number | undefined {
  const [, first, decimals = "", exponent] = SCIENTIFIC.exec(cell) ?? [];
  if (first === undefined || decimals.length < Number(exponent)) return undefined;
  const point = Number(exponent);
  return plainValue(`${first}${decimals.slice(0, point)}.${decimals.slice(point)}0`);
}
