import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Resemblance } from "../../../marking/resemblance.ts";
import { CodeView } from "../../code/code_view.tsx";
import { Dialog } from "../../shell/dialog.tsx";

/** Says that a project is nearly a copy, and shows the two side by side. */
export function ResemblanceNote({ resemblance }: { resemblance: Resemblance }): JSX.Element {
  const [shown, setShown] = useState<number>();
  const { words, pairs } = resemblance;
  const pair = shown === undefined ? undefined : pairs[shown];
  return (
    <div class="caution row resemblance">
      <span class="grow">{words} This changes no mark.</span>
      <button type="button" onClick={() => setShown(0)}>Compare</button>
      {pair && (
        <Dialog title="Side by side" onClose={() => setShown(undefined)}>
          <div class="stack">
            <p>{words}</p>
            <select
              aria-label="Files compared"
              value={shown}
              onChange={(event) => setShown(Number(event.currentTarget.value))}
            >
              {pairs.map(({ path, otherPath }, at) => (
                <option key={path} value={at}>{path} beside {otherPath}</option>
              ))}
            </select>
            <div class="side-by-side">
              <CodeView code={pair.code} label="This student's file" numbered />
              <CodeView code={pair.otherCode} label="The other file" numbered />
            </div>
          </div>
        </Dialog>
      )}
    </div>
  );
}
