import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GuestProgram } from "../../xray/source_index.ts";
import { SavedDraft } from "../workshop/draft.ts";
import { Editor } from "../workshop/editor/editor.tsx";
import { ResetButton } from "../workshop/reset_button.tsx";

/** What makes a step's `ts change` block live. */
export interface LiveCode {
  /** The name that the learner's version is saved under. */
  readonly key: string;
  onRun(program: GuestProgram): void;
}

export function ChangeEditor({ code, live }: { code: string; live: LiveCode }): JSX.Element {
  const draft = useMemo(() => new SavedDraft(live.key, code), [live.key]);
  return (
    <Editor draft={draft} onRun={({ compiled }) => compiled && live.onRun(compiled.program)}>
      <ResetButton draft={draft} />
    </Editor>
  );
}
