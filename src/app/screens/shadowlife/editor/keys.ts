import type { EditorScene } from "../../../../scenes/shadowlife/editor_scene.ts";
import { TILE_SIZE } from "../../../../worlds/shadowlife/tile.ts";
import { ARROWS, ZOOM_STEP } from "../../../shell/gestures.ts";
import type { KeyActions } from "../../../shell/use_keys.ts";
import { type Editor, ERASE, SELECT } from "./editor.ts";

export const KEY_GUIDE: readonly (readonly [keys: string, effect: string])[] = [
  ["Arrows", "Move the cursor"],
  ["Enter", "Use the tool; with Shift, stack"],
  ["[ ]", "Another tool"],
  ["Shift+arrows", "Select"],
  ["Alt+arrows", "Move the selection"],
  ["Delete", "Clear the selection"],
  ["Ctrl+C X V", "Copy, cut, paste"],
  ["Ctrl+Z Y", "Undo, redo"],
  ["+ - 0", "Zoom in, out, to fit"],
  ["P", "Run"],
];

/** The keys of the cursor, for when the board has the focus. */
export function steerCursor(event: KeyboardEvent, editor: Editor, scene: EditorScene): void {
  const action = boardActions(event, editor, scene)[event.key];
  if (action === undefined) return;
  event.preventDefault();
  action(event);
}

function boardActions(event: KeyboardEvent, editor: Editor, scene: EditorScene): KeyActions {
  const useTool = (): void => {
    editor.press(editor.cursor, editor.tool, editor.stacks || event.shiftKey);
    editor.release();
  };
  const arrows = Object.entries(ARROWS).map(([key, { x, y }]) => [key, () => {
    const step = { x: x * TILE_SIZE, y: y * TILE_SIZE };
    if (event.altKey) editor.nudge(step);
    else editor.moveCursor(step, event.shiftKey);
    scene.reveal(editor.cursor);
  }]);
  return { ...Object.fromEntries(arrows), Enter: useTool, " ": useTool };
}

/** The keys that work wherever the focus is. */
export function editorKeys(editor: Editor, scene: EditorScene): KeyActions {
  const tools = [SELECT, ERASE, ...editor.board.palette];
  const nextTool = (by: number): void =>
    editor.choose(tools.at((tools.indexOf(editor.tool) + by) % tools.length)!);
  return {
    "mod+z": ({ shiftKey }) => shiftKey ? editor.redo() : editor.undo(),
    "mod+y": () => editor.redo(),
    "mod+c": () => editor.copy(),
    "mod+x": () => editor.cut(),
    "mod+v": () => editor.paste(),
    "[": () => nextTool(-1),
    "]": () => nextTool(1),
    Delete: () => editor.clear(),
    Backspace: () => editor.clear(),
    Escape: () => editor.cancel(),
    "+": () => scene.zoomBy(ZOOM_STEP),
    "=": () => scene.zoomBy(ZOOM_STEP),
    "-": () => scene.zoomBy(1 / ZOOM_STEP),
    "0": () => scene.showAll(),
  };
}
