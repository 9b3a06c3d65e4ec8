import type { Row } from "../worlds/shadowlife/recipe.ts";
import { actorNamed, nearestActor } from "./actor_names.ts";
import { BadLine, quoted, type Refuse } from "./bad_line.ts";
import { cellsOf, isEmptyRow } from "./cells.ts";
import { exactLinesOf, linesIn, requireReadableSize } from "./lines.ts";
import { pixel } from "./pixel.ts";
import { type Dialect, dialectOf } from "./world_dialect.ts";

/** Throws a `BadLine` for the first line that is wrong. */
export function worldFromLines(lines: readonly string[]): Row[] {
  const dialect = dialectOf(lines);
  const rows: Row[] = [];
  for (let index = dialect.start; index < lines.length; index++) {
    if (!isEmptyRow(lines[index])) rows.push(rowFrom(lines[index], dialect, refusal(lines, index)));
  }
  return rows;
}

/** Reads a world in which every line is exactly `Type,x,y`. */
export function readWorldStrictly(bytes: Uint8Array): Row[] {
  return exactLinesOf(bytes).map((line, index, lines) => {
    const refuse: Refuse = refusal(lines, index);
    const [, name, x, y] = /^([A-Za-z]+),(-?\d+),(-?\d+)$/.exec(line) ?? [];
    if (name === undefined) refuse("with --strict every line must be exactly Type,x,y.");
    if (actorNamed(name) !== name) refuse(unknownType(name));
    return { kind: name, x: pixel("x", x, ",", refuse), y: pixel("y", y, ",", refuse) };
  });
}

/** Reads a world that is text already, such as an example or a draft. */
export function worldFromText(text: string): Row[] {
  requireReadableSize(text.length);
  return worldFromLines(linesIn(text));
}

/** The plain file, which `readWorldStrictly` accepts. Row order is kept: it decides the result. */
export function writeWorld(rows: readonly Row[]): string {
  return rows.map(({ kind, x, y }) => `${kind},${x},${y}\n`).join("");
}

function refusal(lines: readonly string[], index: number): Refuse {
  return (cause) => {
    throw new BadLine(index + 1, lines[index], cause);
  };
}

function rowFrom(line: string, dialect: Dialect, refuse: Refuse): Row {
  const { columns } = dialect;
  const separator = separatorOf(line, dialect);
  const cells = cellsOf(line, separator);
  const name = cells[columns.kind] ?? "";
  const kind = actorNamed(name) ?? refuse(whyNoActor(name, cells));
  const x = pixel("x", cells[columns.x], separator, refuse);
  const y = pixel("y", cells[columns.y], separator, refuse);
  const extra = cells.find((cell, index) =>
    cell !== "" && index !== columns.kind && index !== columns.x && index !== columns.y
  );
  if (extra !== undefined) refuse(`${quoted(extra)} is one value too many. Expected Type,x,y.`);
  return { kind, x, y };
}

/** The separator that puts an actor's name in its column, or else the one that gives most cells. */
function separatorOf(line: string, { separators, columns }: Dialect): string {
  const present = separators.filter((separator) => line.includes(separator));
  if (present.length <= 1) return present[0] ?? separators[0];
  const count = (separator: string): number => cellsOf(line, separator).length;
  return present.toSorted((a, b) => count(b) - count(a)).find((separator) =>
    actorNamed(cellsOf(line, separator)[columns.kind] ?? "") !== undefined
  ) ?? present[0];
}

function whyNoActor(name: string, cells: readonly string[]): string {
  if (["x", "y"].every((axis) => cells.some((cell) => cell.toLowerCase() === axis))) {
    return "a header comes once, above the actors, and names three columns: Type, x and y.";
  }
  if (name === "") return "the type is missing.";
  const hasNumbers = cells.some((cell) => /^-?\d/.test(cell));
  return unknownType(name) + (hasNumbers ? "" : " If this line is a title, start it with #.");
}

function unknownType(name: string): string {
  return `there is no actor called ${quoted(name)}. The nearest is ${nearestActor(name)}.`;
}
