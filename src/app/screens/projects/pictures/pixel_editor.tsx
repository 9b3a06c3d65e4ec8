import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { CLEAR, type Paint, PixelArt } from "../../../../formats/project/pixel_art.ts";
import type { Point } from "../../../../scenes/geometry.ts";
import { Dialog } from "../../../shell/dialog.tsx";
import { Icon, type IconName } from "../../../shell/icon.tsx";
import { IconButton } from "../../../shell/icon_button.tsx";
import { namesOf } from "../../../shell/key_names.ts";
import { Easel } from "./easel.ts";
import type { PictureSlot } from "./picture_slot.ts";
import { PixelGrid } from "./pixel_grid.tsx";

const BLANK_PIECE = PixelArt.blank(16, 16);
const BLANK_BACKGROUND = PixelArt.blank(32, 24);

const PALETTE: Readonly<Record<string, Paint>> = {
  "Black": "#2b2238",
  "Grey": "#8d8a9e",
  "White": "#ffffff",
  "Cream": "#ffe3b8",
  "Tan": "#d9a066",
  "Brown": "#8a5a36",
  "Dark red": "#9c2438",
  "Red": "#ef4b4b",
  "Orange": "#ff9a3c",
  "Yellow": "#ffd83d",
  "Light green": "#9bdc5a",
  "Green": "#2f9e55",
  "Light blue": "#7fd4ff",
  "Blue": "#3468d9",
  "Purple": "#9552e0",
  "Pink": "#ff8fc4",
};

interface Tool {
  readonly name: string;
  readonly icon: IconName;
  use(art: PixelArt, pixel: Point, paint: Paint): PixelArt;
}

const PENCIL: Tool = {
  name: "Pencil",
  icon: "pencil",
  use: (art, { x, y }, paint) => art.dotted(x, y, paint),
};
const ERASER: Tool = {
  name: "Eraser",
  icon: "erase",
  use: (art, { x, y }) => art.dotted(x, y, CLEAR),
};
const FILL: Tool = {
  name: "Fill",
  icon: "fill",
  use: (art, { x, y }, paint) => art.filled(x, y, paint),
};

interface PixelEditorProps {
  readonly slot: PictureSlot;
  readonly isBackground: boolean;
  readonly onClose: () => void;
}

/** Draws one picture of a project. There is nothing to save, so no way of leaving loses anything. */
export function PixelEditor({ slot, isBackground, onClose }: PixelEditorProps): JSX.Element {
  const easel = useMemo(() => new Easel(slot, isBackground ? BLANK_BACKGROUND : BLANK_PIECE), []);
  const [tool, setTool] = useState(PENCIL);
  const [paint, setPaint] = useState(PALETTE.Black);
  const [error, setError] = useState<string>();
  const reach = (pixels: readonly Point[]): void => {
    try {
      easel.paint((art) => pixels.reduce((art, pixel) => tool.use(art, pixel, paint), art));
    } catch (error) {
      setError((error as Error).message);
    }
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = namesOf(event).at(-1);
    if (!(event.ctrlKey || event.metaKey)) {
      return setTool(
        [PENCIL, ERASER, FILL].find(({ name }) => name[0].toLowerCase() === key) ?? tool,
      );
    }
    if (key === "y" || (key === "z" && event.shiftKey)) easel.redo();
    else if (key === "z") easel.undo();
    else return;
    event.preventDefault();
  };
  // On the whole page, because a click on the dialog's margin takes the focus out of the editor.
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
  const choose = (colour: Paint): void => {
    setPaint(colour);
    if (tool === ERASER) setTool(PENCIL);
  };
  return (
    <Dialog title={`Draw ${slot.name}`} onClose={onClose}>
      <div class="pixel-editor">
        <PixelGrid
          art={easel.art}
          drags={tool !== FILL}
          nameOf={nameOf}
          onBegin={() => easel.beginStroke()}
          onReach={reach}
        />
        <div class="stack">
          <div class="row" role="group" aria-label="Tools">
            {[PENCIL, ERASER, FILL].map((it) => (
              <button
                key={it.name}
                type="button"
                aria-pressed={it === tool}
                title={`${it.name} (${it.name[0]})`}
                onClick={() => setTool(it)}
              >
                <Icon name={it.icon} />
                {it.name}
              </button>
            ))}
          </div>
          <div class="pixel-palette" role="radiogroup" aria-label="Colour">
            {Object.entries(PALETTE).map(([name, colour]) => (
              <input
                key={name}
                type="radio"
                name="colour"
                aria-label={name}
                title={name}
                style={{ background: colour }}
                checked={colour === paint}
                onClick={() => choose(colour)}
              />
            ))}
          </div>
          <div class="row">
            <IconButton icon="undo" label="Undo" shortcut="Ctrl+Z" onClick={() => easel.undo()} />
            <IconButton icon="redo" label="Redo" shortcut="Ctrl+Y" onClick={() => easel.redo()} />
            <span class="grow" />
            <button
              type="button"
              class="primary"
              onClick={(event) => event.currentTarget.closest("dialog")!.close()}
            >
              Done
            </button>
          </div>
          {error && <p class="warning" role="alert">{error}</p>}
          <p class="faint">
            It is saved as you draw. The arrows move, Space paints, and Shift with an arrow draws a
            line.
            {!isBackground && " Draw it facing right, or left if it is a zombie."}
          </p>
          {easel.willReplace && (
            <p class="caution">
              A drawing takes the place of the picture that {slot.name} has. Undo brings that back.
            </p>
          )}
        </div>
      </div>
    </Dialog>
  );
}

function nameOf(paint: Paint): string {
  return paint === CLEAR
    ? "Clear"
    : Object.keys(PALETTE).find((name) => PALETTE[name] === paint) ?? paint;
}
