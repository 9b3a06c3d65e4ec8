import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Paint, PixelArt } from "../../../../formats/project/pixel_art.ts";
import { type Point, squaresOnTheWay } from "../../../../scenes/geometry.ts";
import { ARROWS } from "../../../shell/gestures.ts";

interface PixelGridProps {
  readonly art: PixelArt;
  /** Whether a stroke goes on after its first pixel. */
  readonly drags: boolean;
  readonly nameOf: (paint: Paint) => string;
  readonly onBegin: () => void;
  readonly onReach: (pixels: readonly Point[]) => void;
}

/** A picture's pixels, large enough to hit by pointer or finger, or to walk over by the arrows. */
export function PixelGrid({ art, drags, nameOf, onBegin, onReach }: PixelGridProps): JSX.Element {
  const { width, height } = art;
  const grid = useRef<HTMLDivElement>(null);
  /** The pointer that is drawing, and where it last was. A second finger is ignored. */
  const held = useRef<Point & { id: number } | undefined>(undefined);
  const [cursor, setCursor] = useState<Point>({ x: 0, y: 0 });
  useEffect(() => grid.current!.focus(), []);
  const moveCursor = ({ x, y }: Point): Point => {
    const inside = {
      x: Math.max(0, Math.min(width - 1, x)),
      y: Math.max(0, Math.min(height - 1, y)),
    };
    setCursor(inside);
    return inside;
  };
  const pixelAt = ({ clientX, clientY }: PointerEvent): Point => {
    const box = grid.current!.getBoundingClientRect();
    return {
      x: Math.floor((clientX - box.x) / box.width * width),
      y: Math.floor((clientY - box.y) / box.height * height),
    };
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0 || held.current) return;
    const pixel = moveCursor(pixelAt(event));
    grid.current!.setPointerCapture(event.pointerId);
    if (drags) held.current = { ...pixel, id: event.pointerId };
    onBegin();
    onReach([pixel]);
  };
  const onPointerMove = (event: PointerEvent): void => {
    const [last, pixel] = [held.current, pixelAt(event)];
    moveCursor(pixel);
    if (last?.id !== event.pointerId) return;
    held.current = { ...last, ...pixel };
    onReach(squaresOnTheWay(last, pixel));
  };
  const onRelease = ({ pointerId }: PointerEvent): void => {
    if (held.current?.id === pointerId) held.current = undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (event.key === "Shift" && !event.repeat) return onBegin();
    if (arrow) {
      const next = moveCursor({ x: cursor.x + arrow.x, y: cursor.y + arrow.y });
      if (event.shiftKey && drags) onReach([cursor, next]);
    } else if (event.key === " " || event.key === "Enter") {
      onBegin();
      onReach([cursor]);
    } else return;
    event.preventDefault();
  };
  return (
    <div class="pixel-room" style={{ "--across": width, "--down": height }}>
      <div
        ref={grid}
        class="board pixel-grid"
        role="application"
        aria-label="The picture. Move with the arrows, and press Space to use the tool."
        tabIndex={0}
        {...{ onPointerDown, onPointerMove, onKeyDown }}
        onPointerUp={onRelease}
        onPointerCancel={onRelease}
      >
        <svg viewBox={`0 0 ${width} ${height}`} shape-rendering="crispEdges" aria-hidden="true">
          {art.pixels.map((paint, at) =>
            paint && (
              <rect
                key={at}
                x={at % width}
                y={Math.floor(at / width)}
                width={1}
                height={1}
                fill={paint}
              />
            )
          )}
        </svg>
        <span class="board-square board-cursor" style={{ "--x": cursor.x, "--y": cursor.y }} />
      </div>
      <p class="unseen" role="status">
        {cursor.x}, {cursor.y}: {nameOf(art.at(cursor.x, cursor.y) ?? "")}
      </p>
    </div>
  );
}
