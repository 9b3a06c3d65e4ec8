import type { EditorScene } from "../../../scenes/shadowlife/editor_scene.ts";
import { TILE_SIZE } from "../../../worlds/shadowlife/tile.ts";
import { ARROWS, ZOOM_STEP } from "../../shell/gestures.ts";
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

type Actions = Readonly<Record<string, (() => void) | undefined>>;

/** Does what a key means in the editor. The cursor's keys work only while the board has focus. */
export function obeyKey(
  event: KeyboardEvent,
  editor: Editor,
  scene: EditorScene,
  isOnBoard: boolean,
): void {
  const key = event.key.toLowerCase();
  const isCommand = event.ctrlKey || event.metaKey;
  const action = (isOnBoard ? boardActions(event, editor, scene)[key] : undefined) ??
    (isCommand ? commands(event, editor) : viewActions(editor, scene))[key];
  if (action === undefined) return;
  event.preventDefault();
  action();
}

function boardActions(event: KeyboardEvent, editor: Editor, scene: EditorScene): Actions {
  const useTool = (): void => {
    editor.press(editor.cursor, editor.tool, editor.stacks || event.shiftKey);
    editor.release();
  };
  const arrows = Object.entries(ARROWS).map(([key, { x, y }]) => [key.toLowerCase(), () => {
    const step = { x: x * TILE_SIZE, y: y * TILE_SIZE };
    if (event.altKey) editor.nudge(step);
    else editor.moveCursor(step, event.shiftKey);
    scene.reveal(editor.cursor);
  }]);
  return { ...Object.fromEntries(arrows), enter: useTool, " ": useTool };
}

function commands({ shiftKey }: KeyboardEvent, editor: Editor): Actions {
  return {
    z: () => shiftKey ? editor.redo() : editor.undo(),
    y: () => editor.redo(),
    c: () => editor.copy(),
    x: () => editor.cut(),
    v: () => editor.paste(),
  };
}

function viewActions(editor: Editor, scene: EditorScene): Actions {
  const tools = [SELECT, ERASE, ...editor.board.palette];
  const nextTool = (by: number): void =>
    editor.choose(tools.at((tools.indexOf(editor.tool) + by) % tools.length)!);
  return {
    "[": () => nextTool(-1),
    "]": () => nextTool(1),
    delete: () => editor.clear(),
    backspace: () => editor.clear(),
    escape: () => editor.cancel(),
    "+": () => scene.zoomBy(ZOOM_STEP),
    "=": () => scene.zoomBy(ZOOM_STEP),
    "-": () => scene.zoomBy(1 / ZOOM_STEP),
    "0": () => scene.showAll(),
  };
}
