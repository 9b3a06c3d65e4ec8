import type { JSX } from "preact";
import { IconButton } from "../../shell/icon_button.tsx";
import type { Draft } from "./draft.ts";

export function ResetButton({ draft }: { draft: Draft }): JSX.Element {
  return (
    <IconButton
      icon="undo"
      label="Go back to the starting code"
      disabled={!draft.isTouched}
      onClick={() => draft.replace(draft.starter, "reset")}
    />
  );
}
