import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { writeWorkFile } from "../../../formats/work_file.ts";
import { download } from "../../shell/files.ts";
import { notify } from "../../shell/notices.tsx";
import { store } from "../../storage/browser_store.ts";
import { readEntry } from "../../storage/format.ts";
import { KEPT_REASONS, type KeptCopy } from "../../storage/kept_copy.ts";
import { formatOf } from "./catalogue.ts";
import { restore } from "./take_in.ts";

export const MAX_PREVIEW_CHARACTERS = 5_000;
const TIME_STYLE: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "medium" };

/** What was set aside instead of being overwritten, the newest first. */
export function KeptCopies(): JSX.Element | null {
  const keptCopies = store.keptCopies.filter(({ key }) => !store.isUnreadable(key));
  return keptCopies.length === 0 ? null : (
    <section class="card stack">
      <h2>Kept copies</h2>
      <p class="faint">
        These were set aside instead of being overwritten. Restoring one keeps what it replaces.
      </p>
      {keptCopies.map((copy) => <KeptRow key={copy.key} copy={copy} />)}
    </section>
  );
}

function KeptRow({ copy }: { copy: KeptCopy }): JSX.Element {
  const { key, name, reason, time } = copy;
  const [isOpen, setIsOpen] = useState(false);
  const text = store.read(key) ?? "";
  const format = formatOf(name);
  const reading = format && readEntry(format, text);
  const preview = reading && "value" in reading ? format.preview(reading.value) : undefined;
  const title = format?.title ?? name;
  const save = (): void =>
    download(
      `${title.replace(/[^\p{L}\p{N}]+/gu, "-")}.json`,
      writeWorkFile({ [name]: text }),
      "application/json",
    );
  const bringBack = (): void => {
    restore(store, copy);
    notify(`“${title}” is restored.`, { brief: true });
  };
  return (
    <div class="row kept-copy">
      <div class="grow">
        <b>{title}</b>
        <p class="faint">
          <time>{new Date(time).toLocaleString(undefined, TIME_STYLE)}</time>.{" "}
          {KEPT_REASONS[reason]}
        </p>
      </div>
      <button type="button" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        Preview
      </button>
      {preview !== undefined && <button type="button" onClick={bringBack}>Restore</button>}
      <button type="button" onClick={save}>Download</button>
      <button
        type="button"
        onClick={() => confirm(`Delete this copy of “${title}” for good?`) && store.forget(key)}
      >
        Delete
      </button>
      {isOpen && (
        <pre tabIndex={0} role="group" aria-label={`Preview of ${title}`}>
          {(preview ?? text).slice(0, MAX_PREVIEW_CHARACTERS)}
        </pre>
      )}
    </div>
  );
}
