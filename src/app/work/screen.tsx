import type { JSX } from "preact";
import { linesOf } from "../../formats/lines.ts";
import { bytesOf, chooseFile, download } from "../shell/files.ts";
import { Icon } from "../shell/icon.tsx";
import { notify } from "../shell/notices.tsx";
import { useChanges } from "../shell/signal.ts";
import { store } from "../storage/browser_store.ts";
import { type KeptCopy, MAX_IMPORT_BYTES } from "../storage/store.ts";

const BYTES_PER_MEGABYTE = 1_000_000;
const REASONS: Readonly<Record<string, string>> = {
  damaged: "could not be read",
  "other-tab": "saved by another tab",
  replaced: "in use before an import or a restore",
};

/** `#/work`: everything that this browser keeps, to take along, bring back or clear away. */
export function Screen(): JSX.Element {
  useChanges(store);
  const { keptCopies } = store;
  const names = store.names.filter((name) => !keptCopies.some(({ key }) => key === name));
  return (
    <div class="page work">
      <h1>My work</h1>
      <section class="card stack">
        <p>
          Your progress, code, worlds and saved games are kept in this browser, and nowhere else.
        </p>
        <p class="row work-names">
          {names.length === 0
            ? <span class="faint">Nothing is stored yet.</span>
            : names.map((name) => <span key={name} class="tag">{name}</span>)}
        </p>
        <div class="row">
          <button type="button" class="primary" onClick={exportWork}>
            <Icon name="download" />Export to a file
          </button>
          <button type="button" onClick={importWork}>
            <Icon name="open" />Import from a file
          </button>
        </div>
      </section>
      {keptCopies.length > 0 && (
        <section class="card stack">
          <h2>Kept copies</h2>
          <p class="faint">
            These were set aside instead of being overwritten. Restoring one keeps what it replaces.
          </p>
          {keptCopies.map((copy) => <KeptRow key={copy.key} copy={copy} />)}
        </section>
      )}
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

function KeptRow({ copy }: { copy: KeptCopy }): JSX.Element {
  const { key, name, reason } = copy;
  return (
    <div class="row kept-copy">
      <span class="grow">
        <b>{name}</b> <span class="faint">{REASONS[reason]}</span>
      </span>
      {reason !== "damaged" && (
        <button type="button" onClick={() => store.restore(copy)}>Restore</button>
      )}
      <button type="button" onClick={() => download(`${name}.txt`, store.read(key) ?? "")}>
        Download
      </button>
      <button
        type="button"
        onClick={() => confirm(`Delete this copy of “${name}” for good?`) && store.forget(key)}
      >
        Delete
      </button>
    </div>
  );
}

function exportWork(): void {
  download("heirloom-work.json", store.exportAll(), "application/json");
}

async function importWork(): Promise<void> {
  const file = await chooseFile(".json,application/json");
  if (file === undefined) return;
  if (file.size > MAX_IMPORT_BYTES) {
    return notify(
      `That file is over ${
        MAX_IMPORT_BYTES / BYTES_PER_MEGABYTE
      } MB, more than Heirloom ever exports.`,
    );
  }
  try {
    store.importAll(linesOf(await bytesOf(file)).join("\n"));
    notify(`Imported ${file.name}. Anything that it replaced is under Kept copies.`);
  } catch (error) {
    notify((error as Error).message);
  }
}

function clearWork(): void {
  if (
    !confirm(
      "Clear all progress, code, worlds and saved games from this browser? This cannot be undone.",
    )
  ) return;
  store.clear();
  notify("Your work is cleared from this browser.");
}
