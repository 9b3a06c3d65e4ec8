import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GridStatus } from "../../../../core/grid_world.ts";
import type { Point } from "../../../../scenes/geometry.ts";

/** Which part of a level is on the board. */
export interface Scrolling {
  /** The square at the top left. */
  readonly corner: Point;
  /** Scrolls just far enough to show a square. */
  reveal(square: Point): void;
  /** A slider for each way in which the level is larger than the board. */
  readonly sliders: JSX.Element;
}

export function useScrolling(level: GridStatus, shown: GridStatus): Scrolling {
  const [wanted, setWanted] = useState<Point>({ x: 0, y: 0 });
  const most = {
    x: Math.ceil(level.width - shown.width),
    y: Math.ceil(level.height - shown.height),
  };
  const corner = { x: Math.min(wanted.x, most.x), y: Math.min(wanted.y, most.y) };
  const slider = (axis: keyof Point, label: string): JSX.Element | null =>
    most[axis] <= 0 ? null : (
      <label class="row board-slider">
        {label}
        <input
          type="range"
          class="grow"
          max={most[axis]}
          value={corner[axis]}
          onInput={({ currentTarget }) =>
            setWanted({ ...corner, [axis]: currentTarget.valueAsNumber })}
        />
      </label>
    );
  return {
    corner,
    reveal: ({ x, y }) =>
      setWanted({
        x: Math.min(x, Math.max(corner.x, Math.ceil(x + 1 - shown.width))),
        y: Math.min(y, Math.max(corner.y, Math.ceil(y + 1 - shown.height))),
      }),
    sliders: <>{slider("x", "Scroll sideways")}{slider("y", "Scroll down")}</>,
  };
}
