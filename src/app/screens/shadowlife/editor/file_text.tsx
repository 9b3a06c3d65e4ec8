import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { writeWorld } from "../../../../formats/world_file.ts";
import { notify } from "../../../shell/notices.tsx";
import type { Editor } from "./editor.ts";

/** The world as its file, to read or to type in. This is also where rows are put in another order. */
export function FileText({ editor }: { editor: Editor }): JSX.Element {
  const { typed, mistake, board } = editor;
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (mistake === undefined || details.current!.open) return;
    details.current!.open = true;
    details.current!.scrollIntoView({ block: "nearest" });
  }, [mistake, editor]);
  return (
    <details class="card" ref={details}>
      <summary>The file</summary>
      <div class="stack">
        <p class="faint">
          The order of the rows decides who acts first and how the result is listed.
        </p>
        <textarea
          class="life-file"
          aria-label="The world file"
          aria-invalid={mistake !== undefined}
          rows={8}
          spellcheck={false}
          value={typed ?? writeWorld(board.rows)}
          onInput={(event) => editor.type(event.currentTarget.value)}
        />
        {mistake && (
          <>
            <p class="warning" role="alert">{mistake}</p>
            <button type="button" onClick={() => editor.discardTyped()}>
              Discard what I typed
            </button>
          </>
        )}
      </div>
    </details>
  );
}

/** Whether the board is all that was typed. If not, it says why and goes to the mistake. */
export function requireSoundFile({ mistake }: Editor): boolean {
  if (mistake === undefined) return true;
  notify(`First fix the text under “The file”. ${mistake}`);
  const box = document.querySelector<HTMLElement>(".life-file");
  box?.closest("details")?.setAttribute("open", "");
  box?.focus();
  return false;
}
