import { type Entries, writeWorkFile } from "../../formats/work_file.ts";
import { download } from "../shell/files.ts";
import { notify } from "../shell/notices.tsx";
import { loadLargeEntries, store } from "./browser_store.ts";
import { HISTORY_FORMAT, historyIn } from "./history.ts";
import { UNEXPORTED } from "./risk.ts";

export const WORK_FILE_NAME = "heirloom-work.json";

/** Everything that is stored, as one file that My work imports. */
export interface Snapshot {
  readonly text: string;
  /** Call this once the text is safely in a file. Says whether the work is still the same. */
  noteSaved(): boolean;
}

export async function takeSnapshot(): Promise<Snapshot> {
  await loadLargeEntries();
  store.refresh();
  // Saving must work when the server has gone. Importing such a file only asks more questions.
  const pieces = await import("../screens/work/pieces.ts").catch(() => undefined);
  pieces?.updateHistory(store);
  const entries = readableEntries();
  return {
    text: writeWorkFile(entries, historyIn(store)),
    noteSaved(): boolean {
      const now = readableEntries();
      const isSame = Object.keys({ ...entries, ...now }).every((it) => entries[it] === now[it]);
      if (isSame && !store.hasUnreadable) store.forget(UNEXPORTED);
      return isSame;
    },
  };
}

/** Downloads all the work as a new file. */
export async function exportWork(): Promise<void> {
  const { text, noteSaved } = await takeSnapshot();
  download(WORK_FILE_NAME, text, "application/json");
  noteSaved();
  notify(
    store.hasUnreadable
      ? `Downloaded ${WORK_FILE_NAME}, without the work that could not be read. Keep your earlier file too.`
      : `Downloaded ${WORK_FILE_NAME}. Put it where you can reach it from your next computer.`,
  );
}

function readableEntries(): Entries {
  const names = store.names.filter((name) => name !== UNEXPORTED && name !== HISTORY_FORMAT.name);
  return Object.fromEntries(names.flatMap((name) => {
    const text = store.latest(name);
    return text === undefined ? [] : [[name, text]];
  }));
}
