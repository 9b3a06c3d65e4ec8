import { InputError } from "../../../core/input_error.ts";
import { textOf } from "../../../formats/text.ts";
import { MAX_WORK_FILE_MEGABYTES } from "../../../formats/work_file.ts";
import { bytesOf } from "../../shell/files.ts";
import { notify } from "../../shell/notices.tsx";
import { loadLargeEntries, store, untilStored } from "../../storage/browser_store.ts";
import { askAbout } from "./conflict_dialog.tsx";
import { type Choices, importText, type Outcome } from "./take_in.ts";

const BYTES_PER_MEGABYTE = 1_000_000;

export interface Imported {
  readonly text: string;
  /** What to tell the user. By now the browser has stored the work, or has refused to. */
  readonly news: string;
}

/** Takes in a file's work, and asks where it must. If nothing was changed, it says why. */
export async function importFile(file: File): Promise<Imported | undefined> {
  try {
    if (file.size > MAX_WORK_FILE_MEGABYTES * BYTES_PER_MEGABYTE) {
      throw new InputError(`That file is over the limit of ${MAX_WORK_FILE_MEGABYTES} MB.`);
    }
    const text = textOf(await bytesOf(file));
    await loadLargeEntries();
    const outcome = await importAsking(text, {});
    notify("Storing your work. Keep this tab open.");
    await untilStored();
    return { text, news: newsOf(file.name, outcome) };
  } catch (error) {
    notify(`${(error as Error).message} Nothing was changed.`);
  }
}

async function importAsking(text: string, choices: Choices): Promise<Outcome> {
  const outcome = importText(store, text, choices);
  if (outcome.conflicts.length === 0) return outcome;
  const answers = await askAbout(outcome.conflicts);
  if (answers === undefined) throw new InputError("You cancelled the import.");
  return await importAsking(text, { ...choices, ...answers });
}

function newsOf(name: string, { unread, older }: Outcome): string {
  if (store.hasUnsaved) {
    return `The work in ${name} is open in this tab, but this browser has not stored all of it. Keep the file.`;
  }
  if (unread > 0) {
    return `Imported ${name}, but ${unread} of its parts could not be read. See Kept copies, under My work.`;
  }
  return older > 0
    ? `Imported ${name}. Some work in this browser is newer, and stays in use. The older versions are in Kept copies, under My work.`
    : `Imported ${name}. Anything that it changed is in Kept copies, under My work.`;
}
