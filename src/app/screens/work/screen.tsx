import type { JSX } from "preact";
import { InputError } from "../../../core/input_error.ts";
import { recoverMissingPart } from "../../shell/missing_part.ts";
import { MAX_WORK_FILE_MEGABYTES } from "../../../formats/work_file.ts";
import { bytesOf, chooseFile } from "../../shell/files.ts";
import { Icon } from "../../shell/icon.tsx";
import { notify } from "../../shell/notices.tsx";
import { useFileDrop } from "../../shell/use_file_drop.ts";
import { useLoaded } from "../../shell/use_loaded.ts";
import { clearEveryTab, loadLargeEntries, store } from "../../storage/browser_store.ts";
import { exportWork } from "../../storage/export_work.ts";
import { copyAt } from "../../storage/kept_copy.ts";
import { isLasting, riskTo, UNEXPORTED } from "../../storage/risk.ts";
import { formatOf } from "./catalogue.ts";
import { KeptCopies } from "./kept_copies.tsx";
import { importText } from "./take_in.ts";

const BYTES_PER_MEGABYTE = 1_000_000;

/** `#/work`: everything that this browser keeps, to take along, bring back or clear away. */
export function Screen(): JSX.Element | null {
  const isLoaded = useLoaded(() => loadLargeEntries().then(() => true), "work");
  useFileDrop(importWork);
  if (!isLoaded) return null;
  const names = store.names.filter((name) =>
    !copyAt(name) && name !== UNEXPORTED && !formatOf(name)?.isPart
  );
  const risk = riskTo(store);
  return (
    <div class="page work">
      <h1>My work</h1>
      <section class="card stack">
        <p>
          Your progress, code, projects, worlds and saved games are kept in this browser, and
          nowhere else.
          {isLasting.value && " It has promised to keep them until someone clears them."}
        </p>
        {risk && <p class="caution">{risk} Export it to keep it safe.</p>}
        <p class="row work-names">
          {names.length === 0
            ? <span class="faint">Nothing is stored yet.</span>
            : names.map((name) => (
              <span key={name} class="tag">{formatOf(name)?.title ?? name}</span>
            ))}
        </p>
        <div class="row">
          <button type="button" class="primary" onClick={exportWork}>
            <Icon name="download" />Export to a file
          </button>
          <button
            type="button"
            onClick={() => chooseFile(".json,application/json").then(importWork)}
          >
            <Icon name="open" />Import from a file
          </button>
        </div>
        <p class="faint">
          An import takes an export, a kept copy or a hand-in, and adds it to what is here.
        </p>
      </section>
      <KeptCopies />
      <section class="card stack">
        <h2>On a shared computer?</h2>
        <p>Export your work first. Then clear it, so that the next person starts afresh.</p>
        <div class="row">
          <button type="button" onClick={clearWork}>
            <Icon name="close" />Clear my work
          </button>
        </div>
      </section>
    </div>
  );
}

async function importWork(file: File | undefined): Promise<void> {
  if (file === undefined) return;
  try {
    if (file.size > MAX_WORK_FILE_MEGABYTES * BYTES_PER_MEGABYTE) {
      throw new InputError(`That file is over the limit of ${MAX_WORK_FILE_MEGABYTES} MB.`);
    }
    const { textOf } = await import("../../../formats/text.ts").catch(recoverMissingPart);
    const unread = importText(store, textOf(await bytesOf(file)));
    notify(
      unread === 0
        ? `Imported ${file.name}. Anything that it changed is under Kept copies.`
        : `Imported ${file.name}, but ${unread} of its parts could not be read. See Kept copies.`,
    );
  } catch (error) {
    notify(`${(error as Error).message} Nothing was changed.`);
  }
}

async function clearWork(): Promise<void> {
  const question =
    "Clear all progress, code, projects, worlds and saved games from this browser? This cannot be undone.";
  if (!confirm(question)) return;
  await clearEveryTab();
  notify("Your work is cleared from this browser, and from its other tabs.");
}
