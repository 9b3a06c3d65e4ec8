import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Connection } from "../../../../runs/messages.ts";
import { Playback } from "../../../../runs/playback.ts";
import { EditorScene } from "../../../../scenes/shadowlife/editor_scene.ts";
import {
  buildShadowLife,
  type Row,
  type ShadowLifeStatus,
} from "../../../../worlds/shadowlife/mod.ts";
import { useSceneEvents } from "../../../world/use_scene_events.ts";
import { useCamera } from "../camera.tsx";
import { type Editor, ERASE, PAN } from "./editor.ts";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;

/** A scene that shows an editor's board, and passes it the pointer. */
export function useEditorScene(editor: Editor, given: readonly Row[]): EditorScene {
  const { board: { rows }, cursor, selection } = editor;
  const shown = useRef<readonly Row[]>([]);
  shown.current = [...given, ...rows];
  const [playback, scene] = useMemo(() => {
    const connect = (): Connection => stillConnection(() => shown.current);
    const playback = new Playback<ShadowLifeStatus>({ world: "shadowlife", seed: 0 }, 1, connect);
    return [playback, new EditorScene(playback)] as const;
  }, [editor]);
  useLayoutEffect(() => void playback.restart(), [playback, rows, given]);
  useLayoutEffect(() => scene.mark({ cursor, selection, given }));
  usePointer(editor, scene);
  return scene;
}

/** Answers every request with the first frame of the rows. Nothing runs, so it needs no worker. */
function stillConnection(rows: () => readonly Row[]): Connection {
  const still = { jumped: true, horizon: 0, isAltered: false, kinds: [], guests: {} };
  return {
    send: () =>
      Promise.resolve({ report: { ...still, frame: buildShadowLife({ rows: rows() }).frame() } }),
    close: () => {},
  };
}

function usePointer(editor: Editor, scene: EditorScene): void {
  useCamera(scene, ({ button }) => editor.tool === PAN || button === MIDDLE_BUTTON);
  useSceneEvents(scene, {
    pointerdown(point, { isPrimary, button, shiftKey }): void {
      // A second finger makes it a pinch, so what the first one painted was not meant.
      if (!isPrimary) return editor.cancel();
      const tool = button === RIGHT_BUTTON ? ERASE : button === MIDDLE_BUTTON ? PAN : editor.tool;
      editor.press(scene.toWorld(point), tool, editor.stacks || shiftKey);
    },
    pointermove: (point) => editor.drag(scene.toWorld(point)),
    pointerup: () => editor.release(),
    pointercancel: () => editor.cancel(),
    contextmenu: (_point, event) => event.preventDefault(),
  });
}
