import type { Placed } from "../../../../compiler/layouts_file.ts";
import { boxAt, isInside } from "../../../../core/collision/outline.ts";
import type { ActorView } from "../../../../core/frame.ts";
import type { Point } from "../../../../scenes/geometry.ts";
import { isBox, sidesOf } from "../../../../scenes/sides.ts";

/** How a new sprite of some class is drawn. Its sides are in squares. */
export interface Shape {
  readonly width: number;
  readonly height: number;
  readonly rotation: number;
  readonly isBox: boolean;
}

/** The shape of each class, as far as it is known. */
export type Shapes = ReadonlyMap<string, Shape>;

export const ONE_SQUARE: Shape = { width: 1, height: 1, rotation: 0, isBox: false };

export function shapeOf(view: ActorView): Shape {
  // The size of a label is that of its letters.
  if (view.looks.text !== undefined) return ONE_SQUARE;
  const [width, height] = sidesOf(view);
  return { width, height, rotation: Number(view.looks.rotation), isBox: isBox(view) };
}

/** Whether a sprite's picture covers the middle of a square. */
export function covers([kind, x, y]: Placed, square: Point, shapes: Shapes): boolean {
  const { width, height, rotation } = shapes.get(kind) ?? ONE_SQUARE;
  return isInside(boxAt(x, y, Math.abs(width), Math.abs(height), rotation), square);
}
