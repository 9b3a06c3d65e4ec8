import { createStore, entries, get, keys, promisifyRequest, type UseStore } from "idb-keyval";
import { type Area, attempt, type Precaution, Unreadable } from "./area.ts";
import { type Change, combined, outcomeOf } from "./change.ts";
import {
  forgetUnfinished,
  leaveUnfinished,
  type Unfinished,
  unfinishedWrites,
} from "./unfinished.ts";

export interface LargeAreaListener {
  /** An entry has arrived from the database. With no name, they all have. */
  onLoaded(name?: string): void;
  onCommitted(name: string): void;
  onRefused(name: string, error: unknown): void;
  /** A write that another page left unfinished replaces a text of which that page had not heard. */
  onOverwritten(name: string, text: string): void;
}

/** Stands for the text of an entry that the database has, but would not give. */
const UNREADABLE = Symbol("unreadable");

type Found = string | typeof UNREADABLE | undefined;

/** What an entry holds after a transaction, and whether the transaction changed it. */
interface Outcome {
  readonly name: string;
  readonly text: string | undefined;
  readonly isNew: boolean;
}

/**
 * IndexedDB, for what would not fit in `localStorage`. It is read from a copy in memory. That copy
 * can be out of date, so a change with a precaution is checked in the transaction that stores it.
 */
export class LargeArea implements Area {
  /** True if not even the names could be read, so that any name may hold somebody's work. */
  isUnreadable = false;
  private readonly texts = new Map<string, Found>();
  /** The changes of each name that are on their way to the database, the earliest first. */
  private readonly pending = new Map<string, Change[]>();
  /** The changes that the next transaction will make. */
  private queued = new Map<string, Change>();
  /** What the database would not take. It is tried again with the entry's next change. */
  private readonly refused = new Map<string, Change>();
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
    if (this.isPending(name)) return;
    this.remember(name, found);
    this.listener.onLoaded(name);
  }

  /** Call this when the page is left. */
  rescueUnfinished(): void {
    for (const [name, changes] of this.pending) {
      if (changes.length > 0) leaveUnfinished(name, changes);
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
    // A write that is still waiting may keep a copy, which must be deleted too.
    await this.settle();
    await this.open()("readwrite", (table) => {
      table.clear();
      return promisifyRequest(table.transaction);
    });
    this.forgetAll();
  }

  /** The work has been cleared, here or in another tab. */
  forgetAll(): void {
    this.texts.clear();
    this.refused.clear();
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

  set(name: string, text: string, precaution?: Precaution): void {
    this.enqueue(name, text, precaution);
  }

  delete(name: string, precaution?: Precaution): void {
    if (this.isUnreadable) throw new Unreadable(name);
    this.enqueue(name, undefined, precaution);
  }

  private isPending(name: string): boolean {
    return (this.pending.get(name)?.length ?? 0) > 0;
  }

  private remember(name: string, found: Found): void {
    if (found === undefined) this.texts.delete(name);
    else this.texts.set(name, found);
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
    for (const write of unfinishedWrites()) {
      this.resume(write);
      this.listener.onLoaded(write.name);
    }
  }

  private resume({ name, text, redo, isUnheard }: Unfinished): void {
    const found = this.texts.get(name);
    if (redo) {
      if (found !== UNREADABLE) this.enqueue(name, redo(found), { redo });
      return;
    }
    if (isUnheard === undefined || found === UNREADABLE) return this.enqueue(name, text);
    const keep = (stored: string): void => {
      if (isUnheard(stored)) this.listener.onOverwritten(name, stored);
    };
    // What this tab has heard does not count, because the write comes from the other page.
    this.enqueue(name, text, { keep, base: undefined });
  }

  /** Changes that are made together share a transaction, so all of them are stored or none is. */
  private enqueue(name: string, text: string | undefined, details?: Partial<Change>): void {
    if (this.queued.size === 0) {
      this.lastCommit = Promise.all([this.lastCommit, Promise.resolve().then(() => this.commit())])
        .then(() => {});
    }
    // A tab goes on from a text that was refused, whatever it has heard from other tabs since.
    const unsaved = this.isPending(name) ? undefined : this.refused.get(name)?.text;
    const found = unsaved ?? this.texts.get(name);
    const earlier = this.queued.get(name);
    const change = combined(earlier, {
      text,
      base: found === UNREADABLE ? undefined : found,
      ...details,
    });
    this.queued.set(name, change);
    this.pending.set(name, [
      ...this.pending.get(name)?.filter((it) => it !== earlier) ?? [],
      change,
    ]);
    this.remember(name, text);
    forgetUnfinished(name);
  }

  private async commit(): Promise<void> {
    const changes = this.queued;
    this.queued = new Map();
    const finish = (name: string): void =>
      void this.pending.set(name, this.pending.get(name)!.filter((it) => it !== changes.get(name)));
    let outcomes: Outcome[];
    try {
      outcomes = await this.open()("readwrite", (table) => this.applyAll(changes, table));
    } catch (error) {
      for (const [name, change] of changes) {
        finish(name);
        this.refused.set(name, combined(this.refused.get(name), change));
        this.listener.onRefused(name, error);
      }
      return;
    }
    for (const { name, text, isNew } of outcomes) {
      finish(name);
      this.refused.delete(name);
      if (isNew) this.listener.onCommitted(name);
      if (this.isPending(name) || !changes.get(name)!.redo || text === this.texts.get(name)) {
        continue;
      }
      this.remember(name, text);
      this.listener.onLoaded(name);
    }
  }

  private async applyAll(
    changes: ReadonlyMap<string, Change>,
    table: IDBObjectStore,
  ): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    try {
      for (const [name, change] of changes) {
        const whole = combined(this.refused.get(name), change);
        if (whole.keep) this.keepIfUnheard(name, whole, table);
        // Without a redo, there is no wait before the commit.
        const stored = change.redo && await promisifyRequest<string | undefined>(table.get(name));
        const text = outcomeOf(whole, stored);
        const isNew = change.redo === undefined || text !== stored;
        if (isNew && text === undefined) table.delete(name);
        else if (isNew) table.put(text, name);
        outcomes.push({ name, text, isNew });
      }
    } catch (error) {
      // A request that has failed has aborted the transaction already.
      attempt(() => table.transaction.abort());
      throw error;
    }
    // Without this, a reload in the next moment would roll the changes back.
    table.transaction.commit();
    await promisifyRequest(table.transaction);
    return outcomes;
  }

  /** The reading comes before the change in its transaction, so it finds what the change replaces. */
  private keepIfUnheard(name: string, { text, base, keep }: Change, table: IDBObjectStore): void {
    // Any of the earlier changes may yet be refused, which leaves the text that it started from.
    const known = [text, base, ...this.pending.get(name)!.map((it) => it.base)];
    const reading: IDBRequest<unknown> = table.get(name);
    reading.onsuccess = (): void => {
      const stored = reading.result;
      if (typeof stored !== "string" || known.includes(stored)) return;
      if (!this.isBeingErased(name)) keep?.(stored);
    };
  }

  /** A deletion with no precaution is meant to leave nothing behind. */
  private isBeingErased(name: string): boolean {
    return this.pending.get(name)!.some(({ text, redo, keep }) =>
      text === undefined && !redo && !keep
    );
  }
}
