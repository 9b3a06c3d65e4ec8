import type { JSX } from "preact";
import { noteDeleted } from "../../live/teacher/deleted_classes.ts";
import { storedClasses } from "../../live/teacher/stored_classes.ts";
import { chooseFile } from "../../shell/files.ts";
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
import { importAndTell, saveToNewFile, savingTo, stopSaving } from "./saving.ts";
import { UnreadableEntries } from "./unreadable_entries.tsx";

/** `#/work`: everything that this browser keeps, to take along, bring back or clear away. */
export function Screen(): JSX.Element | null {
  const isLoaded = useLoaded(() => loadLargeEntries().then(() => true), "work");
  useFileDrop(importAndTell);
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
          Your progress, code, projects, worlds and saved games are kept in this browser. Save, at
          the top of the page, also puts them in a file that you can take to another computer.
          {isLasting.value && " This browser has promised to keep them until someone clears them."}
        </p>
        {risk && <p class="caution">{risk} Press Save to keep it safe.</p>}
        <ChosenFileNote />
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
            onClick={() => chooseFile(".json,application/json").then(importAndTell)}
          >
            <Icon name="open" />Import from a file
          </button>
        </div>
        <p class="faint">
          An import takes an export, a kept copy or a hand-in, and adds it to what is here. The
          newer version of your work stays in use.
        </p>
      </section>
      <UnreadableEntries />
      <KeptCopies />
      <section class="card stack">
        <h2>On a shared computer?</h2>
        <p>Save your work first. Then clear it, so that the next person starts afresh.</p>
        <div class="row">
          <button type="button" onClick={clearWork}>
            <Icon name="close" />Clear my work
          </button>
        </div>
      </section>
    </div>
  );
}

function ChosenFileNote(): JSX.Element | null {
  const file = savingTo.value;
  return file === undefined ? null : (
    <p class="row">
      <span class="grow">
        {file.isAutomatic
          ? `Your changes are saved to ${file.name} as you work.`
          : `Press Save to go on saving to ${file.name}.`}
      </span>
      <button type="button" onClick={saveToNewFile}>Choose another file</button>
      <button type="button" onClick={stopSaving}>Stop saving to it</button>
    </p>
  );
}

async function clearWork(): Promise<void> {
  const question =
    "Clear all progress, code, projects, worlds and saved games from this browser? This cannot be undone.";
  if (!confirm(question)) return;
  // First, or the cleared work would be saved over the user's file.
  await stopSaving();
  noteDeleted(storedClasses().map(({ identity }) => identity));
  notify(
    await clearEveryTab()
      ? "Your work is cleared from this browser, and from its other tabs."
      : "The browser would not delete your projects. Clear this site's data in its settings.",
  );
}
