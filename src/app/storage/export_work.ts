import { writeWorkFile } from "../../formats/work_file.ts";
import { download } from "../shell/files.ts";
import { loadLargeEntries, store } from "./browser_store.ts";
import { UNEXPORTED } from "./risk.ts";

/** Downloads everything that is stored, as one file that My work imports. */
export async function exportWork(): Promise<void> {
  await loadLargeEntries();
  store.forget(UNEXPORTED);
  store.refresh();
  const entries = Object.fromEntries(store.names.map((name) => [name, store.latest(name)!]));
  download("heirloom-work.json", writeWorkFile(entries), "application/json");
}
