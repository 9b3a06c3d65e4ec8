import { type Area, Unreadable } from "../../src/app/storage/area.ts";
import { updateHistory } from "../../src/app/screens/work/pieces.ts";
import { historyIn } from "../../src/app/storage/history.ts";
import { writeWorkFile } from "../../src/formats/work_file.ts";
import { Store } from "../../src/app/storage/store.ts";

/** A browser's storage, which can be made to refuse. */
export class FakeArea implements Area {
  items = new Map<string, string>();
  refusal?: string;
  unreadable = new Set<string>();
  names = () => [...this.items.keys()];
  get(name: string) {
    if (this.unreadable.has(name)) throw new Unreadable(name);
    return this.items.get(name);
  }
  delete(name: string) {
    this.items.delete(name);
    this.unreadable.delete(name);
  }
  set(name: string, text: string) {
    if (this.refusal) throw new DOMException("No.", this.refusal);
    this.items.set(name, text);
  }
}

/** One tab's store. Tabs that are given the same area are in the same browser. */
export function openTab(area = new FakeArea(), large = new FakeArea()) {
  const warnings: string[] = [];
  const store = new Store({ small: area, large }, (message) => warnings.push(message));
  const kept = () => store.keptCopies.map(({ key, reason }) => [reason, store.read(key)]);
  return { area, large, store, warnings, kept };
}

/** The text of the file that Save would write. */
export function exported(store: Store) {
  updateHistory(store);
  const entries = store.names.flatMap((name) =>
    store.latest(name) ? [[name, store.latest(name)]] : []
  );
  return writeWorkFile(Object.fromEntries(entries), historyIn(store));
}
