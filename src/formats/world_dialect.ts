import { actorNamed, isMisspeltActor } from "./actor_names.ts";
import { cellsOf, declaredSeparator, isEmptyRow, SEPARATORS } from "./cells.ts";

/** A header is looked for in this many lines that are not empty. */
const MAX_TITLE_LINES = 1_000;

/** Which cell of a row holds what. */
export interface Columns {
  readonly kind: number;
  readonly x: number;
  readonly y: number;
}

/** How a world file is laid out. */
export interface Dialect {
  /** The index of the first line that may hold an actor. */
  readonly start: number;
  readonly separators: readonly string[];
  readonly columns: Columns;
}

const USUAL_COLUMNS: Columns = { kind: 0, x: 1, y: 2 };

/** Looks for a `sep=` line and a header. Only a header makes the lines above it a title. */
export function dialectOf(lines: readonly string[]): Dialect {
  const first = lines.findIndex((line) => !isEmptyRow(line));
  const declared = declaredSeparator(lines[first] ?? "");
  const separators = declared === undefined ? SEPARATORS : [declared];
  const start = declared === undefined ? 0 : first + 1;
  for (let index = start, titles = 0; index < lines.length && titles < MAX_TITLE_LINES; index++) {
    if (isEmptyRow(lines[index])) continue;
    const readings = separators.map((separator) => cellsOf(lines[index], separator));
    if (readings.some(namesAnActor)) break;
    const columns = readings.map(columnsNamedBy).find((found) => found !== undefined);
    if (columns !== undefined) return { start: index + 1, separators, columns };
    titles++;
  }
  return { start, separators, columns: USUAL_COLUMNS };
}

function namesAnActor(cells: readonly string[]): boolean {
  if (cells.some((cell) => actorNamed(cell) !== undefined)) return true;
  return cells.some((cell) => /^-?\d[\d.]*$/.test(cell)) && cells.some(isMisspeltActor);
}

function columnsNamedBy(cells: readonly string[]): Columns | undefined {
  const names = cells.map((cell) => cell.toLowerCase());
  const x = names.indexOf("x");
  const y = names.indexOf("y");
  if (x < 0 || y < 0) return undefined;
  const isOther = (index: number): boolean => index !== x && index !== y;
  const named = [...names.keys()].filter((index) => isOther(index) && names[index] !== "");
  if (named.length > 1) return undefined;
  return { kind: named[0] ?? Object.values(USUAL_COLUMNS).find(isOther), x, y };
}
