import type { Setup } from "../../../course/assignment.ts";
import type { Placement } from "../../../runs/run_spec.ts";

export const COLOURS = ["Red", "Yellow", "Green", "Blue"];

/** A forest before its first turn. */
export interface Start {
  readonly width: number;
  readonly height: number;
  readonly cast: readonly Placement[];
}

/** Rows of letters with `/` between them. The creatures arrive in reading order. */
export function startOf(picture: string): Start {
  const rows = picture.split("/");
  const cast = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) =>
      COLOURS.filter((it) => it[0] === letter).map((kind) => ({ kind, x, y }))
    )
  );
  return { width: rows[0].length, height: rows.length, cast };
}

export function pictureOf({ width, height, cast }: Start): string {
  const rows = Array.from({ length: height }, () => new Array<string>(width).fill("."));
  for (const { kind, x, y } of cast) if (rows[y]?.[x] !== undefined) rows[y][x] = kind[0];
  return rows.map((letters) => letters.join("")).join("/");
}

export function setupOf({ width, height, cast }: Start, seed: number): Setup {
  return { className: "Forest", numbers: [seed, width, height], cast };
}
