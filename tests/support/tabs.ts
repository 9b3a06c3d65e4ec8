import type { Area } from "../../src/app/storage/area.ts";
import { Store } from "../../src/app/storage/store.ts";

/** A browser's storage, which can be made to refuse. */
export class FakeArea implements Area {
  items = new Map<string, string>();
  refusal?: string;
  names = () => [...this.items.keys()];
  get = (name: string) => this.items.get(name);
  delete = (name: string) => void this.items.delete(name);
  set(name: string, text: string) {
    if (this.refusal) throw new DOMException("No.", this.refusal);
    this.items.set(name, text);
  }
}

/** One tab's store. Tabs that are given the same area are in the same browser. */
export function openTab(area = new FakeArea()) {
  const warnings: string[] = [];
  const large = new FakeArea();
  const store = new Store({ small: area, large }, (message) => warnings.push(message));
  const kept = () => store.keptCopies.map(({ key, reason }) => [reason, store.read(key)]);
  return { area, large, store, warnings, kept };
}
