import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { worldFromText, writeWorld } from "../../../formats/world_file.ts";
import type { Editor } from "./editor.ts";

/** The world as its file, to read or to type in. This is also where rows are put in another order. */
export function FileText({ editor }: { editor: Editor }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [mistake, setMistake] = useState("");
  const { rows } = editor.board;
  useLayoutEffect(() => {
    if (mistake === "") setTyped(undefined);
  }, [rows]);
  const apply = (text: string): void => {
    try {
      editor.replaceAll(worldFromText(text));
      setMistake("");
    } catch (error) {
      setMistake((error as Error).message);
    }
  };
  return (
    <details class="card">
      <summary>The file</summary>
      <div class="stack">
        <p class="faint">
          The order of the rows decides who acts first and how the result is listed.
        </p>
        <textarea
          class="life-file"
          aria-label="The world file"
          rows={8}
          spellcheck={false}
          value={typed ?? writeWorld(rows)}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onBlur={(event) => apply(event.currentTarget.value)}
        />
        {mistake && <p class="warning" role="alert">{mistake}</p>}
      </div>
    </details>
  );
}
