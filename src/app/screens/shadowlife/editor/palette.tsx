import type { ComponentChildren, JSX } from "preact";
import { pictureUrl } from "../../../../scenes/art.ts";
import { Icon } from "../../../shell/icon.tsx";
import { type Editor, ERASE, PAN, SELECT } from "./editor.ts";

/** The tools, and a button for each class that may be painted. */
export function Palette({ editor }: { editor: Editor }): JSX.Element {
  const button = (tool: string, label: string, picture: ComponentChildren): JSX.Element => (
    <button
      key={tool}
      type="button"
      aria-pressed={editor.tool === tool}
      onClick={() => editor.choose(tool)}
    >
      {picture}
      {label}
    </button>
  );
  return (
    <div class="life-palette" role="group" aria-label="Tools">
      {editor.board.palette.map((kind) =>
        button(kind, kind, <img src={pictureUrl(kind)} alt="" />)
      )}
      {button(ERASE, "Erase", <Icon name="erase" />)}
      {button(SELECT, "Select", <Icon name="select" />)}
      {button(PAN, "Pan", <Icon name="pan" />)}
    </div>
  );
}
