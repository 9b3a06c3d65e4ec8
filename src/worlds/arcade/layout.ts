import type { Kind } from "../../core/recipe.ts";
import type { Sprite } from "./sprite.ts";

/** One level: who stands where as it begins. The Layout tab writes these. */
export interface Layout {
  /** Left out: the background stays as it is. */
  readonly background?: string;
  readonly sprites: readonly (readonly [kind: Kind<Sprite>, x: number, y: number])[];
}

/** A layout from rows of letters, such as `"#..@"`. A letter that the legend lacks is empty ground. */
export function layoutFrom(
  rows: readonly string[],
  legend: Readonly<Record<string, Kind<Sprite>>>,
): Layout {
  const sprites = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) => letter in legend ? [[legend[letter], x, y] as const] : [])
  );
  return { sprites };
}
