// Tells which of two versions of some work came from the other, without trusting any computer's
// clock. Each version carries a version vector.
import * as v from "valibot";
import { type Clock, HISTORY, type History, type Stamp } from "../../formats/work_file.ts";
import { type EntryFormat, readEntry, writeEntry } from "./format.ts";
import type { Store } from "./store.ts";

export const HISTORY_FORMAT: EntryFormat<History> = {
  name: "work history",
  title: "Which versions of the work have been in a file",
  version: 1,
  initial: {},
  isSetting: true,
  isPart: true,
  read: (value) => v.parse(HISTORY, value),
  preview: (history) => Object.keys(history).join("\n"),
};

/** Each visit counts its changes under a new name, so a computer that is reset repeats no count. */
const visits = new WeakMap<Store, string>();

/** With no history, or a damaged one, nothing counts as newer, and so the user is asked. */
export function historyIn(store: Store): History {
  const reading = readEntry(HISTORY_FORMAT, store.latest(HISTORY_FORMAT.name) ?? "");
  return "value" in reading ? reading.value : {};
}

export function storeHistory(store: Store, history: History): void {
  const text = writeEntry(HISTORY_FORMAT, history);
  if (text !== store.latest(HISTORY_FORMAT.name)) store.write(HISTORY_FORMAT.name, text);
}

/** What is made of an entry from now on is no later version of what it held. */
export function forgetHistoryOf(store: Store, name: string): void {
  const all = Object.entries(historyIn(store));
  const others = all.filter(([id]) =>
    !(id === name || id.startsWith(`${name}: `) || (id.endsWith("/") && name.startsWith(id)))
  );
  if (others.length < all.length) storeHistory(store, Object.fromEntries(others));
}

/** The stamp of some work as it is now. If it has changed since `last`, this visit counts one more. */
export function stampOf(store: Store, fingerprint: string, last: Stamp | undefined): Stamp {
  if (last?.fingerprint === fingerprint) return last;
  if (!visits.has(store)) visits.set(store, freshName());
  const visit = visits.get(store)!;
  // The counts never start again, even if the history has been cleared during this visit.
  const count = Math.max(Math.ceil(performance.now()), (last?.clock[visit] ?? 0) + 1);
  // Work that is begun afresh has a name of its own, so it comes after nothing from the same visit.
  const earlier = last?.clock ?? { [freshName()]: 1 };
  return { fingerprint, time: Date.now(), clock: { ...earlier, [visit]: count } };
}

function freshName(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Whether `later` has every change of `earlier`, and more. */
export function isAfter(later: Clock, earlier: Clock): boolean {
  const covers = (a: Clock, b: Clock): boolean =>
    Object.entries(b).every(([visit, count]) => a[visit] >= count);
  return covers(later, earlier) && !covers(earlier, later);
}

/** The clock of a version that has taken both of these into account. */
export function joined(a: Clock, b: Clock): Clock {
  const visits = Object.keys({ ...a, ...b });
  return Object.fromEntries(visits.map((it) => [it, Math.max(a[it] ?? 0, b[it] ?? 0)]));
}
