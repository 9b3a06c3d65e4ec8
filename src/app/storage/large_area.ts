import { createStore, entries, get, keys, promisifyRequest, type UseStore } from "idb-keyval";
import { type Area, attempt, Unreadable } from "./area.ts";

export interface LargeAreaListener {
  /** An entry has arrived from the database. With no name, they all have. */
  onLoaded(name?: string): void;
  onCommitted(name: string): void;
  onRefused(name: string, error: unknown): void;
}

/** In `localStorage`, before the name of a write that a page left unfinished. "" is a deletion. */
export const RESCUE_PREFIX = "heirloom-unfinished:";

/** Stands for the text of an entry that the database has, but would not give. */
const UNREADABLE = Symbol("unreadable");

type Found = string | typeof UNREADABLE | undefined;

/** IndexedDB, for what would not fit in `localStorage`. It is read from a copy in memory. */
export class LargeArea implements Area {
  /** True if not even the names could be read, so that any name may hold somebody's work. */
  isUnreadable = false;
  private readonly texts = new Map<string, Found>();
  /** How many writes of each name are on their way to the database. */
  private readonly pending = new Map<string, number>();
  /** The changes that the next transaction will make. Undefined is a deletion. */
  private queued = new Map<string, string | undefined>();
  private lastCommit: Promise<unknown> = Promise.resolve();
  private database: UseStore | undefined;
  private loading: Promise<void> | undefined;

  constructor(private readonly listener: LargeAreaListener) {}

  /** Only the screens that show large entries wait for this, so a first world does not. */
  load(): Promise<void> {
    return this.loading ??= this.readAll();
  }

  /** Waits until every change so far has been stored or refused. */
  async settle(): Promise<void> {
    await this.lastCommit;
  }

  /** Catches up with what another tab has written. */
  async reload(name: string): Promise<void> {
    if (this.loading === undefined) return;
    await this.loading;
    const found = await this.readOne(name);
    if (this.pending.get(name)) return;
    if (found === undefined) this.texts.delete(name);
    else this.texts.set(name, found);
    this.listener.onLoaded(name);
  }

  /** A page that is left drops its queued writes, so they go where writing takes no time. */
  rescueUnfinished(): void {
    for (const [name, count] of this.pending) {
      if (count === 0) continue;
      attempt(() => localStorage.setItem(RESCUE_PREFIX + name, this.get(name) ?? ""));
    }
  }

  /** Finishes the writes that another page has left. */
  async finishRescued(): Promise<void> {
    if (this.loading === undefined) return;
    await this.loading;
    this.takeInRescued();
  }

  /** Deletes everything, including what could not be listed. Throws if the browser refuses. */
  async deleteAll(): Promise<void> {
    await this.open()("readwrite", (table) => {
      table.clear();
      return promisifyRequest(table.transaction);
    });
    this.forgetAll();
  }

  /** The work has been cleared, here or in another tab. */
  forgetAll(): void {
    this.texts.clear();
    this.isUnreadable = false;
  }

  names(): string[] {
    return [...this.texts.keys()];
  }

  get(name: string): string | undefined {
    const found = this.texts.get(name);
    if (this.isUnreadable || found === UNREADABLE) throw new Unreadable(name);
    return found;
  }

  set(name: string, text: string): void {
    this.texts.set(name, text);
    this.enqueue(name, text);
  }

  delete(name: string): void {
    if (this.isUnreadable) throw new Unreadable(name);
    this.texts.delete(name);
    this.enqueue(name, undefined);
  }

  private open(): UseStore {
    return this.database ??= createStore("heirloom", "entries");
  }

  private async readAll(): Promise<void> {
    try {
      for (const [name, found] of await this.readTogether().catch(() => this.readOneByOne())) {
        if (found !== undefined && !this.pending.has(name)) this.texts.set(name, found);
      }
      this.takeInRescued();
    } catch (error) {
      // A browser that blocks storage has kept nothing, and says so at the first write.
      this.isUnreadable = "indexedDB" in globalThis && (error as Error)?.name !== "SecurityError";
    }
    this.listener.onLoaded();
  }

  private async readTogether(): Promise<[string, Found][]> {
    const all = await entries<string, unknown>(this.open());
    return all.map(([name, text]) => [name, typeof text === "string" ? text : UNREADABLE]);
  }

  /** One value that cannot be read makes a request for all of them fail. */
  private async readOneByOne(): Promise<[string, Found][]> {
    const names = await keys<string>(this.open());
    return await Promise.all(names.map(async (name) => [name, await this.readOne(name)]));
  }

  private async readOne(name: string): Promise<Found> {
    try {
      const text = await get<unknown>(name, this.open());
      return text === undefined || typeof text === "string" ? text : UNREADABLE;
    } catch {
      return UNREADABLE;
    }
  }

  private takeInRescued(): void {
    if (this.isUnreadable) return;
    for (const [key, text] of attempt(() => Object.entries<string>(localStorage)) ?? []) {
      if (!key.startsWith(RESCUE_PREFIX)) continue;
      const name = key.slice(RESCUE_PREFIX.length);
      if (text === "") this.delete(name);
      else this.set(name, text);
      this.listener.onLoaded(name);
    }
  }

  /** Changes that are made together share a transaction, so all of them are stored or none is. */
  private enqueue(name: string, text: string | undefined): void {
    if (this.queued.size === 0) {
      this.lastCommit = Promise.all([this.lastCommit, Promise.resolve().then(() => this.commit())])
        .then(() => {});
    }
    if (!this.queued.has(name)) this.pending.set(name, (this.pending.get(name) ?? 0) + 1);
    this.queued.set(name, text);
    attempt(() => localStorage.removeItem(RESCUE_PREFIX + name));
  }

  private async commit(): Promise<void> {
    const changes = this.queued;
    this.queued = new Map();
    try {
      await this.open()("readwrite", (table) => applyAll(changes, table));
      for (const name of changes.keys()) this.listener.onCommitted(name);
    } catch (error) {
      for (const name of changes.keys()) this.listener.onRefused(name, error);
    } finally {
      for (const name of changes.keys()) this.pending.set(name, this.pending.get(name)! - 1);
    }
  }
}

function applyAll(
  changes: ReadonlyMap<string, string | undefined>,
  table: IDBObjectStore,
): Promise<unknown> {
  try {
    for (const [name, text] of changes) {
      if (text === undefined) table.delete(name);
      else table.put(text, name);
    }
  } catch (error) {
    table.transaction.abort();
    throw error;
  }
  // Without this, a reload in the next moment would roll the changes back.
  table.transaction.commit();
  return promisifyRequest(table.transaction);
}
