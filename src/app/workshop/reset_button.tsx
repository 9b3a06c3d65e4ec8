import type { JSX } from "preact";
import { IconButton } from "../shell/icon_button.tsx";
import { useChanges } from "../shell/signal.ts";
import type { SavedDraft } from "./draft.ts";

export function ResetButton({ draft }: { draft: SavedDraft }): JSX.Element {
  useChanges(draft);
  return (
    <IconButton
      icon="undo"
      label="Go back to the first code"
      disabled={!draft.isTouched}
      onClick={() => draft.replace(draft.starter)}
    />
  );
}
