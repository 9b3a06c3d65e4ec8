import { createStore, entries, get, promisifyRequest, type UseStore } from "idb-keyval";
import { type Area, attempt } from "./area.ts";

export interface LargeAreaListener {
  /** An entry has arrived from the database. With no name, they all have. */
  onLoaded(name?: string): void;
  onCommitted(name: string): void;
  onRefused(name: string, error: unknown): void;
}

/** In `localStorage`, before the name of a write that a page left unfinished. "" is a deletion. */
export const RESCUE_PREFIX = "heirloom-unfinished:";

/** IndexedDB, for what would not fit in `localStorage`. It is read from a copy in memory. */
export class LargeArea implements Area {
  private readonly texts = new Map<string, string>();
  /** How many writes of each name are on their way to the database. */
  private readonly pending = new Map<string, number>();
  private database: UseStore | undefined;
  private loading: Promise<void> | undefined;

  constructor(private readonly listener: LargeAreaListener) {}

  /** Only the screens that show large entries wait for this, so a first world does not. */
  load(): Promise<void> {
    return this.loading ??= this.readAll().catch(() => {
      // A database that cannot be read refuses the first write too, which tells the user.
    });
  }

  /** Catches up with what another tab has written. */
  async reload(name: string): Promise<void> {
    if (this.loading === undefined) return;
    await this.loading;
    const text = await get<string>(name, this.open());
    if (this.pending.get(name)) return;
    if (text === undefined) this.texts.delete(name);
    else this.texts.set(name, text);
    this.listener.onLoaded(name);
  }

  /** A page that is left drops its queued writes, so they go where writing takes no time. */
  rescueUnfinished(): void {
    for (const [name, count] of this.pending) {
      if (count === 0) continue;
      attempt(() => localStorage.setItem(RESCUE_PREFIX + name, this.texts.get(name) ?? ""));
    }
  }

  /** Finishes the writes that another page has left. */
  async finishRescued(): Promise<void> {
    if (this.loading === undefined) return;
    await this.loading;
    this.takeInRescued();
  }

  /** Another tab has cleared the work. The news of each entry is still to come. */
  forgetAll(): void {
    this.texts.clear();
  }

  names(): string[] {
    return [...this.texts.keys()];
  }

  get(name: string): string | undefined {
    return this.texts.get(name);
  }

  set(name: string, text: string): void {
    this.texts.set(name, text);
    void this.commit(name, (table) => table.put(text, name));
  }

  delete(name: string): void {
    this.texts.delete(name);
    void this.commit(name, (table) => table.delete(name));
  }

  private open(): UseStore {
    return this.database ??= createStore("heirloom", "entries");
  }

  private async readAll(): Promise<void> {
    for (const [name, text] of await entries<string, string>(this.open())) {
      if (!this.pending.has(name)) this.texts.set(name, text);
    }
    this.takeInRescued();
    this.listener.onLoaded();
  }

  private takeInRescued(): void {
    for (const [key, text] of attempt(() => Object.entries<string>(localStorage)) ?? []) {
      if (!key.startsWith(RESCUE_PREFIX)) continue;
      const name = key.slice(RESCUE_PREFIX.length);
      if (text === "") this.delete(name);
      else this.set(name, text);
      this.listener.onLoaded(name);
    }
  }

  private async commit(name: string, change: (table: IDBObjectStore) => void): Promise<void> {
    this.pending.set(name, (this.pending.get(name) ?? 0) + 1);
    attempt(() => localStorage.removeItem(RESCUE_PREFIX + name));
    try {
      await this.open()("readwrite", (table) => {
        change(table);
        // Without this, a reload in the next moment would roll the change back.
        table.transaction.commit();
        return promisifyRequest(table.transaction);
      });
      this.listener.onCommitted(name);
    } catch (error) {
      this.listener.onRefused(name, error);
    } finally {
      this.pending.set(name, this.pending.get(name)! - 1);
    }
  }
}
