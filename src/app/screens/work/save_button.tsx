import type { JSX } from "preact";
import { Icon } from "../../shell/icon.tsx";
import { complain } from "../../shell/notices.tsx";
import { store } from "../../storage/browser_store.ts";
import { UNEXPORTED } from "../../storage/risk.ts";
import { save, savingTo } from "./saving.ts";

/** Saves all the work to a file. It has a dot while some work is in no file and is not on its way. */
export function SaveButton(): JSX.Element {
  const file = savingTo.value;
  const isBehind = store.read(UNEXPORTED) !== undefined;
  const title = file?.isAutomatic
    ? `Your work is saved to ${file.name} as you go`
    : `${isBehind ? "Some work is not in a file yet. " : ""}Save to ${file?.name ?? "a file"}`;
  return (
    <button
      type="button"
      class={`save ${isBehind && !file?.isAutomatic ? "at-risk" : ""}`}
      title={title}
      onClick={() => save().catch(complain)}
    >
      <Icon name={file?.isAutomatic && !isBehind ? "check" : "download"} />Save
    </button>
  );
}
