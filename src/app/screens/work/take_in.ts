import { batch } from "@preact/signals";
import { claimsToBeHandIn, handInFrom } from "../../../formats/hand_in.ts";
import { type Entries, readWorkFile } from "../../../formats/work_file.ts";
import { PROGRESS_FORMAT } from "../../progress/lesson_progress.ts";
import { fileFormat, headingFormat } from "../projects/store/entries.ts";
import { type EntryFormat, readEntry, writeEntry } from "../../storage/format.ts";
import { copyAt, type KeptCopy, type KeptReason } from "../../storage/kept_copy.ts";
import { UNEXPORTED } from "../../storage/risk.ts";
import { Slot } from "../../storage/slot.ts";
import type { Store } from "../../storage/store.ts";
import { draftFormat, EXERCISE_PREFIX } from "../workshop/draft.ts";
import { STUDENT_FORMAT } from "../workshop/exercises/standing.ts";
import { formatOf } from "./catalogue.ts";

/**
 * Merges an export, a downloaded copy or a hand-in into the store, and gives how many of its entries
 * could not be read. A file that is none of those throws an `InputError`, and changes nothing.
 */
export function importText(store: Store, text: string): number {
  const entries = claimsToBeHandIn(text) ? entriesOfHandIn(text) : readWorkFile(text);
  return batch(() =>
    Object.entries(entries).filter(([name, entry]) => !takeIn(store, name, entry, "imported"))
      .length
  );
}

/** Merges a kept copy into what is in use. */
export function restore(store: Store, { key, name }: KeptCopy): void {
  if (takeIn(store, name, store.latest(key)!, "restored") && !store.hasUnsaved) store.forget(key);
}

/** Says whether it could be read. What cannot is kept as a copy, and replaces nothing. */
function takeIn(store: Store, name: string, text: string, reason: KeptReason): boolean {
  if (name === UNEXPORTED) return true;
  if (copyAt(name)) {
    store.write(name, text);
    return true;
  }
  const format = formatOf(name);
  const reading = format ? readEntry(format, text) : { error: "newer" as const };
  if ("error" in reading) store.keep(name, text, reading.error);
  else new Slot(format!, store).takeIn(reading.value, reason);
  return "value" in reading;
}

function entriesOfHandIn(text: string): Entries {
  const { student, work, predictions = {}, projects = {} } = handInFrom(text);
  const answers = Object.entries(work).map(([id, source]) =>
    entryOf(draftFormat(EXERCISE_PREFIX + id), source)
  );
  const progress = Object.entries(predictions).map((
    [slug, answers],
  ) => [slug, { seen: Object.keys(answers), answers }]);
  const projectEntries = Object.entries(projects).flatMap(([id, files]) => [
    entryOf(headingFormat(id), { name: id, opened: 0 }),
    ...Object.entries(files).map(([path, content]) => entryOf(fileFormat(id, path), content)),
  ]);
  return {
    ...Object.fromEntries(projectEntries),
    [PROGRESS_FORMAT.name]: writeEntry(PROGRESS_FORMAT, Object.fromEntries(progress)),
    ...Object.fromEntries(answers),
    [STUDENT_FORMAT.name]: writeEntry(STUDENT_FORMAT, student),
  };
}

function entryOf<T>(format: EntryFormat<T>, value: T): [string, string] {
  return [format.name, writeEntry(format, value)];
}
