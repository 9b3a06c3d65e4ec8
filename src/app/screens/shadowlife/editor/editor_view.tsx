import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Row } from "../../../../worlds/shadowlife/mod.ts";
import { Icon } from "../../../shell/icon.tsx";
import { IconButton } from "../../../shell/icon_button.tsx";
import { useKeys } from "../../../shell/use_keys.ts";
import { Stage } from "../../../world/stage.tsx";
import { ZoomButtons } from "../camera.tsx";
import { face } from "../face.ts";
import { RuleGuide } from "../rule_guide.tsx";
import type { Editor } from "./editor.ts";
import { FileText, requireSoundFile } from "./file_text.tsx";
import { editorKeys, KEY_GUIDE, steerCursor } from "./keys.ts";
import { Palette } from "./palette.tsx";
import { isWithin } from "./region.ts";
import { useEditorScene } from "./use_editor_scene.ts";

const MAX_KINDS_NAMED = 6;

interface EditorViewProps {
  readonly editor: Editor;
  /** What a puzzle supplies. */
  readonly given: readonly Row[];
  readonly side: ComponentChildren;
  readonly onRun: () => void;
}

/** The board, with its palette above it and its commands below. */
export function EditorView({ editor, given, side, onRun }: EditorViewProps): JSX.Element {
  const scene = useEditorScene(editor, given);
  const run = (): void => void (requireSoundFile(editor) && onRun());
  useKeys({ ...editorKeys(editor, scene), p: run });
  const board = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => board.current?.focus({ preventScroll: true }), [editor]);
  return (
    <div class="world-view with-side">
      <section
        class="world-main"
        aria-label="World editor"
      >
        <Palette editor={editor} />
        <div
          class="world-stages life-board"
          ref={board}
          role="application"
          aria-label="Board. The arrow keys move the cursor and Enter uses the tool."
          tabIndex={0}
          onKeyDown={(event) => steerCursor(event, editor, scene)}
        >
          <Stage scene={scene} label="The world being built" backdrop={face.backdrop}>
            <p class="life-cursor" role="status">{cursorText(editor, given)}</p>
          </Stage>
        </div>
        <div class="transport" role="group" aria-label="Commands">
          <button type="button" class="primary play" title="P" onClick={run}>
            <Icon name="play" />Run
          </button>
          <Commands editor={editor} />
          <span class="grow" />
          <ZoomButtons scene={scene} />
        </div>
      </section>
      <div class="world-side stack">
        {side}
        <RuleGuide isOpen={false} />
        <FileText editor={editor} />
        <KeyGuide />
      </div>
    </div>
  );
}

function Commands({ editor }: { editor: Editor }): JSX.Element {
  const { canUndo, canRedo } = editor.board;
  return (
    <>
      <IconButton icon="undo" label="Undo" disabled={!canUndo} onClick={() => editor.undo()} />
      <IconButton icon="redo" label="Redo" disabled={!canRedo} onClick={() => editor.redo()} />
      <button
        type="button"
        aria-pressed={editor.stacks}
        title="Add to a tile instead of replacing what is there (Shift)"
        onClick={() => editor.toggleStacking()}
      >
        Stack
      </button>
      <button type="button" onClick={() => editor.copy()}>Copy</button>
      <button type="button" onClick={() => editor.cut()}>Cut</button>
      <button
        type="button"
        disabled={editor.clipboard.rows.length === 0}
        onClick={() => editor.paste()}
      >
        Paste
      </button>
    </>
  );
}

function KeyGuide(): JSX.Element {
  return (
    <details class="card">
      <summary>Keys</summary>
      <table>
        <tbody>
          {KEY_GUIDE.map(([keys, effect]) => (
            <tr key={keys}>
              <th scope="row">
                <kbd>{keys}</kbd>
              </th>
              <td>{effect}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

function cursorText({ cursor, board, tool }: Editor, given: readonly Row[]): string {
  const here = [...given, ...board.rows].filter((row) => isWithin(row, [cursor, cursor]));
  const kinds = here.slice(0, MAX_KINDS_NAMED).map(({ kind }) => kind).join(", ");
  const more = here.length > MAX_KINDS_NAMED ? ` and ${here.length - MAX_KINDS_NAMED} more` : "";
  return `${cursor.x},${cursor.y}: ${kinds || "bare"}${more} · tool: ${tool}`;
}
