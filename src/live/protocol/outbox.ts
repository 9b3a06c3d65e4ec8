import { type About, keyOf } from "./facts.ts";

interface Stamped extends About {
  readonly type: string;
  readonly stamp: number;
}

/** What has been sent and not confirmed. An item replaces an older one with the same key. */
export class Outbox<Item extends Stamped> {
  private readonly entries = new Map<string, { readonly item: Item; beatsToWait: number }>();

  /** `patienceFor` says how many beats an item waits for its confirmation, before it goes again. */
  constructor(private readonly patienceFor: (item: Item) => number) {}

  get items(): Item[] {
    return [...this.entries.values()].map(({ item }) => item);
  }

  put(item: Item): void {
    this.entries.set(keyOf(item), { item, beatsToWait: 0 });
  }

  /** Removes the item and returns it, unless it is newer than the one that is confirmed. */
  confirm(key: string, stamp: number): Item | undefined {
    const item = this.entries.get(key)?.item;
    if (item === undefined || item.stamp > stamp) return undefined;
    this.entries.delete(key);
    return item;
  }

  /** The items to send now. */
  takeDue(): Item[] {
    const due = [...this.entries.values()].filter(({ beatsToWait }) => beatsToWait <= 0);
    for (const entry of due) entry.beatsToWait = this.patienceFor(entry.item);
    return due.map(({ item }) => item);
  }

  countBeat(): void {
    for (const entry of this.entries.values()) entry.beatsToWait--;
  }

  makeAllDue(): void {
    for (const entry of this.entries.values()) entry.beatsToWait = 0;
  }

  clear(): void {
    this.entries.clear();
  }
}
