import { escapeMarkup } from "../xray/escape_markup.ts";
import { ClassTable } from "./model/class_table.ts";
import type { Program } from "./model/program.ts";
import type { Arrow } from "./rules/illustrator.ts";

const BOX = { width: 76, height: 24 };
const CELL = { width: 112, height: 58 };
const HEAD = { length: 11, halfWidth: 6 };

interface Centre {
  readonly x: number;
  readonly y: number;
}

/** A small class diagram. The boxes depend only on the program, so options differ only in arrows. */
export function diagramSvg(program: Program, arrows: readonly Arrow[]): string {
  const centres = centresOf(program);
  const width = Math.max(...[...centres.values()].map(({ x }) => x)) + BOX.width / 2 + 1;
  const height = Math.max(...[...centres.values()].map(({ y }) => y)) + BOX.height / 2 + 1;
  const boxes = [...centres].map(([name, { x, y }]) =>
    `<rect x="${x - BOX.width / 2}" y="${
      y - BOX.height / 2
    }" width="${BOX.width}" height="${BOX.height}"/>` +
    `<text x="${x}" y="${y}" dy="0.35em" fill="currentColor" stroke="none">${
      escapeMarkup(name)
    }</text>`
  );
  const lines = arrows.map(({ from, to, head }) =>
    arrowSvg(centres.get(from)!, centres.get(to)!, head)
  );
  const label = arrows.map(({ from, to, head }) =>
    `${head === "triangle" ? "A hollow triangle" : "An open arrow"} points from ${from} to ${to}.`
  ).join(" ");
  return `<svg role="img" aria-label="${
    escapeMarkup(label)
  }" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" fill="none" stroke="currentColor" font-size="13" ` +
    `text-anchor="middle">${[...boxes, ...lines].join("")}</svg>`;
}

/** A subclass goes under its superclass, and a class that is held in a field beside its owner. */
function centresOf(program: Program): Map<string, Centre> {
  const table = new ClassTable(program);
  const fieldTypes = program.classes.flatMap(({ fields = [] }) => fields.map(({ type }) => type));
  const rows: string[][] = [];
  for (
    const { name, fields = [] } of program.classes.filter((it) => !fieldTypes.includes(it.name))
  ) {
    const row = rows[table.chainOf(name).length - 1] ??= [];
    const parts = fields.map(({ type }) => type);
    // An owner goes last in its row, so that no other class comes between it and its part.
    if (parts.length > 0) row.push(name, ...parts);
    else row.unshift(name);
  }
  return new Map(rows.flatMap((names, row) =>
    names.map((name, column): [string, Centre] => [name, {
      x: column * CELL.width + BOX.width / 2 + 1,
      y: row * CELL.height + BOX.height / 2 + 1,
    }])
  ));
}

function arrowSvg(from: Centre, to: Centre, head: Arrow["head"]): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const distance = Math.hypot(dx, dy);
  // The line is drawn along the x axis and then turned. `inset` is the part that a box covers.
  const inset = distance * Math.min(BOX.width / 2 / Math.abs(dx), BOX.height / 2 / Math.abs(dy));
  const tip = distance - inset;
  const base = tip - HEAD.length;
  const barbs = `M${base} ${-HEAD.halfWidth}L${tip} 0L${base} ${HEAD.halfWidth}`;
  const path = head === "triangle" ? `M${inset} 0H${base}${barbs}Z` : `M${inset} 0H${tip}${barbs}`;
  const degrees = Math.atan2(dy, dx) * 180 / Math.PI;
  return `<path d="${path}" transform="translate(${from.x} ${from.y}) rotate(${degrees})"/>`;
}
