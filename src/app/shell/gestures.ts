import type { Point } from "../../scenes/geometry.ts";

/** A press that moves further than this, in page pixels, is a drag and not a click. */
export const CLICK_SLACK = 6;

/** How much larger one press or one notch of the wheel makes things. */
export const ZOOM_STEP = 1.4;

/** One step the way that each arrow key points, by `KeyboardEvent.key`. */
export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
