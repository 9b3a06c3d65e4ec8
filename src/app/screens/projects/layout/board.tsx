import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Level, Placed } from "../../../../compiler/layouts_file.ts";
import { pictureUrl, type Wardrobe } from "../../../../scenes/art.ts";
import type { Point } from "../../../../scenes/geometry.ts";
import { type GameStatus, viewOf } from "../../../../worlds/arcade/status.ts";
import { ARROWS } from "../../../shell/gestures.ts";
import { ONE_SQUARE, type Shape, type Shapes } from "./shape.ts";
import { Stroke, type Tool } from "./stroke.ts";
import { useScrolling } from "./use_scrolling.tsx";

interface BoardProps {
  readonly level: Level;
  readonly status: GameStatus;
  /** The address of its picture. */
  readonly background: string;
  readonly wardrobe: Wardrobe;
  readonly shapes: Shapes;
  readonly tool: Tool;
  /** Called once for each whole gesture. */
  readonly onChange: (sprites: readonly Placed[]) => void;
}

/** One level on its grid, changed by pointer or by the arrows and Enter. */
export function Board(props: BoardProps): JSX.Element {
  const { level, status, background, wardrobe, shapes, tool, onChange } = props;
  const { width, height } = status;
  const view = viewOf(status);
  const { corner, reveal, sliders } = useScrolling(status, view);
  const stroke = useRef<Stroke | undefined>(undefined);
  const [unfinished, setUnfinished] = useState<readonly Placed[]>();
  const [cursor, setCursor] = useState<Point>({ x: 0, y: 0 });
  const inside = (x: number, y: number): Point => ({
    x: Math.max(0, Math.min(Math.ceil(width) - 1, Math.floor(x))),
    y: Math.max(0, Math.min(Math.ceil(height) - 1, Math.floor(y))),
  });
  const squareAt = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const box = (currentTarget as Element).getBoundingClientRect();
    return inside(
      corner.x + (clientX - box.x) / box.width * view.width,
      corner.y + (clientY - box.y) / box.height * view.height,
    );
  };
  const goTo = (square: Point): void => {
    setCursor(square);
    reveal(square);
    setUnfinished(stroke.current?.reach(square));
  };
  const begin = (square: Point): Stroke => {
    stroke.current = new Stroke(level.sprites, shapes, tool, square);
    goTo(square);
    return stroke.current;
  };
  const end = ({ isKept }: { isKept: boolean }): void => {
    if (isKept && stroke.current) onChange(stroke.current.sprites);
    stroke.current = undefined;
    setUnfinished(undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (arrow) goTo(inside(cursor.x + arrow.x, cursor.y + arrow.y));
    else if (event.key === "Escape") end({ isKept: false });
    else if (event.key !== "Enter") return;
    // A sprite that is picked up waits for a second Enter.
    else if (stroke.current || !begin(cursor).isCarrying) end({ isKept: true });
    event.preventDefault();
  };
  const sprites = unfinished ?? level.sprites;
  const here = sprites.filter(([, x, y]) => x === cursor.x && y === cursor.y).map(([kind]) => kind);
  const shapeFor = (kind: string): Shape => shapes.get(kind) ?? ONE_SQUARE;
  const shown = sprites.map(([kind, x, y]): Placed => [kind, x - corner.x, y - corner.y])
    .filter(([kind, x, y]) => {
      const reach = Math.hypot(shapeFor(kind).width, shapeFor(kind).height) / 2;
      return Math.min(x + 1, y + 1, view.width - x, view.height - y) > -reach;
    });
  const urls = new Map(
    [...new Set(shown.map(([kind]) => kind))].map((kind) => [kind, pictureUrl(kind, wardrobe)]),
  );
  return (
    <>
      <div class="board-room" style={{ "--across": view.width, "--down": view.height }}>
        <div
          class="board"
          role="application"
          aria-label="The level. Move with the arrows, and press Enter to use the tool."
          tabIndex={0}
          onKeyDown={onKeyDown}
          onBlur={() => end({ isKept: false })}
          onPointerDown={(event) => {
            if (event.button !== 0) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            begin(squareAt(event));
          }}
          onPointerMove={(event) => goTo(squareAt(event))}
          onPointerUp={() => end({ isKept: true })}
          onPointerCancel={() => end({ isKept: false })}
        >
          <img class="board-ground" alt="" src={background} />
          {shown.map(([kind, x, y], index) => (
            <img
              key={index}
              class="board-square"
              alt=""
              src={urls.get(kind)}
              style={{ "--x": x, "--y": y, ...styleOf(shapeFor(kind)) }}
            />
          ))}
          <span
            class="board-square board-cursor"
            style={{ "--x": cursor.x - corner.x, "--y": cursor.y - corner.y }}
          />
        </div>
        <p class="board-place" role="status">{cursor.x}, {cursor.y} {here.join(", ")}</p>
      </div>
      {sliders}
    </>
  );
}

/** A picture is turned and scaled about the middle of its square, as it is in the game. */
function styleOf({ width, height, rotation, isBox }: Shape): Record<string, string> {
  return {
    transform: `rotate(${rotation}deg) scale(${width}, ${height})`,
    objectFit: isBox ? "fill" : "contain",
  };
}
