import type { JSX } from "preact";
import { store } from "../../storage/browser_store.ts";
import { forgetHistoryOf } from "../../storage/history.ts";
import { copyAt } from "../../storage/kept_copy.ts";
import { formatOf } from "./catalogue.ts";
import { stopSaving } from "./saving.ts";

/** What the browser has stored but cannot read. Only the user may decide to give it up. */
export function UnreadableEntries(): JSX.Element | null {
  return !store.hasUnreadable ? null : (
    <section class="card stack">
      <h2>Work that could not be read</h2>
      <p>
        Nothing has been written over this work. It often comes back after you close and open the
        browser. If it does not, delete it here, and then import your saved file.
      </p>
      {store.unreadableNames.length === 0 && (
        <p class="caution">
          The browser could not read any projects or marking. Clear my work deletes them too.
        </p>
      )}
      {store.unreadableNames.map((name) => <UnreadableRow key={name} name={name} />)}
      <div class="row">
        <button type="button" onClick={() => location.reload()}>Try again</button>
      </div>
    </section>
  );
}

function UnreadableRow({ name }: { name: string }): JSX.Element {
  const copy = copyAt(name);
  const title = `${formatOf(copy?.name ?? name)?.title ?? name}${copy ? " (a kept copy)" : ""}`;
  const giveUp = async (): Promise<void> => {
    if (!confirm(`Delete the stored “${title}” for good?`)) return;
    // The saved file may have the only good copy now, so nothing may count as newer than it.
    await stopSaving();
    forgetHistoryOf(store, name);
    store.giveUp(name);
  };
  return (
    <div class="row kept-copy">
      <b class="grow">{title}</b>
      <button type="button" onClick={giveUp}>Delete</button>
    </div>
  );
}
