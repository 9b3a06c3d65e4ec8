import type { JSX } from "preact";
import type { Code } from "../../../compiler/code.ts";
import type { Draft } from "../workshop/draft.ts";
import { Editor } from "../../editor/editor.tsx";
import { ResetButton } from "../workshop/reset_button.tsx";
import type { Play } from "../workshop/use_take.ts";

/** What makes a step's `ts change` block live. */
export interface LiveCode {
  readonly draft: Draft;
  /** The code that the scene has in it. */
  readonly running: Code | undefined;
  readonly play: Play;
}

export function ChangeEditor({ draft, running, play }: LiveCode): JSX.Element {
  return (
    <Editor {...{ draft, running }} onRun={(source, { compiled }) => play(source, compiled)}>
      <ResetButton draft={draft} />
    </Editor>
  );
}
