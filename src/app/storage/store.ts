import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import { tracked } from "../../runs/tracked.ts";
import { type Area, attempt, type Precaution, type Redo, Unreadable } from "./area.ts";
import { copyAt, type KeptCopy, type KeptReason, keyOfCopy } from "./kept_copy.ts";

/** An entry whose name starts so goes in the large area, and so do its kept copies. */
export const LARGE = "large/";
export const MAX_COPIES_OF_AN_ENTRY = 50;

const UNREADABLE_WARNING =
  "This browser could not read some of your stored work, so it is missing here. Nothing will be written over it. Reload the page to try again, or see My work.";

export interface Areas {
  readonly small: Area;
  readonly large: Area;
}

/**
 * The one owner of all that the user has stored, as text by name. Whoever reads it hears of every
 * change, from this tab or another. What the browser will not keep stays in memory.
 */
export class Store {
  /** Goes up each time that the work is cleared. Nothing from an earlier era may be shown or saved. */
  @tracked
  accessor era = 0;
  /** The names that have text, kept copies included. */
  @tracked
  accessor names: readonly string[] = [];
  /** Whether some work exists in this tab alone. */
  @tracked
  accessor hasUnsaved = false;
  private readonly texts = new Map<string, Signal<string | undefined>>();
  private readonly unsaved = new Map<string, string>();
  /** The names whose stored text has no copy, and so must stay as it is. */
  private readonly held = new Set<string>();

  constructor(private readonly areas: Areas, readonly warn: (message: string) => void) {
    this.refresh();
  }

  /** The newest first. */
  get keptCopies(): KeptCopy[] {
    return this.names.flatMap((key) => copyAt(key) ?? []).sort((a, b) => b.time - a.time);
  }

  /** The entries that the browser lists, but cannot read. */
  get unreadableNames(): string[] {
    return this.names.filter((name) => this.isUnreadable(name));
  }

  /** Whether any work is out of reach. If the large area cannot be listed, no name says so. */
  get hasUnreadable(): boolean {
    return this.unreadableNames.length > 0 || this.isUnreadable(LARGE);
  }

  /** Such an entry reads as undefined, but it is not empty, and no write replaces it. */
  isUnreadable(name: string): boolean {
    try {
      this.areaOf(name).get(name);
      return false;
    } catch (error) {
      return error instanceof Unreadable;
    }
  }

  /** An entry's text, as this tab has last heard of it. */
  read(name: string): string | undefined {
    if (!this.texts.has(name)) this.texts.set(name, signal(this.latest(name)));
    return this.texts.get(name)!.value;
  }

  /** The same, even if the news of another tab's change is still on its way. */
  latest(name: string): string | undefined {
    return this.unsaved.get(name) ?? this.stored(name);
  }

  /** What the browser has, which for a held entry is not what this tab uses. */
  stored(name: string): string | undefined {
    try {
      return this.areaOf(name).get(name);
    } catch (error) {
      if (error instanceof Unreadable) this.warn(UNREADABLE_WARNING);
      return undefined;
    }
  }

  /** Says whether the browser took it. */
  write(name: string, text: string, precaution?: Precaution): boolean {
    if (this.isUnreadable(name)) {
      this.hold(name, text);
      return false;
    }
    try {
      this.areaOf(name).set(name, text, precaution);
      this.unsaved.delete(name);
      this.held.delete(name);
      this.refresh(name);
      return true;
    } catch (error) {
      this.noteRefusal(name, text, error);
      return false;
    }
  }

  /** The browser would not take a text, so it lives on in this tab. */
  noteRefusal(name: string, text: string, error: unknown): void {
    const cause = (error as Error | null)?.name === "QuotaExceededError" ? "is full" : "is blocked";
    if (this.unsaved.size === this.held.size) {
      this.warn(
        `This browser's storage ${cause}, so new work lasts only while this tab is open. Press Save to keep it in a file.`,
      );
    }
    this.unsaved.set(name, text);
    this.refresh(name);
  }

  /** Keeps text for this tab only, and leaves what is stored alone. */
  hold(name: string, text: string): void {
    this.unsaved.set(name, text);
    this.held.add(name);
    this.refresh(name);
  }

  isHeld(name: string): boolean {
    return this.held.has(name);
  }

  /** Whether that entry's latest text exists in this tab alone. */
  isUnsaved(name: string): boolean {
    return this.unsaved.has(name);
  }

  /** Sets text aside where My work can restore it. Says whether the browser took the copy. */
  keep(name: string, text: string, reason: KeptReason): boolean {
    const copies = untracked(() => this.keptCopies).filter((copy) => copy.name === name);
    const same = copies.find(({ key }) => this.latest(key) === text);
    if (same?.reason === reason && reason === "damaged") return !this.unsaved.has(same.key);
    const time = Math.max(Date.now(), (copies[0]?.time ?? 0) + 1);
    const isKept = this.write(keyOfCopy(name, reason, time), text);
    const others = copies.filter((copy) => copy !== same && copy.reason !== "damaged");
    const spare = [...same ? [same] : [], ...others.slice(MAX_COPIES_OF_AN_ENTRY - 1)];
    if (isKept) spare.forEach(({ key }) => this.forget(key));
    return isKept;
  }

  forget(name: string, precaution?: Precaution): void {
    this.held.delete(name);
    this.unsaved.delete(name);
    attempt(() => this.areaOf(name).delete(name, precaution));
    this.refresh(name);
  }

  /** For a change that leaves this tab's text as it is. Another tab's text may still need it. */
  recheck(name: string, redo: Redo): void {
    const text = this.latest(name);
    if (this.areaOf(name) === this.areas.small || this.isHeld(name) || this.isUnreadable(name)) {
      this.refresh(name);
    } else if (text === undefined) this.forget(name, { redo });
    else this.write(name, text, { redo });
  }

  /** Deletes an entry that cannot be read. What this tab has made of it meanwhile takes its place. */
  giveUp(name: string): void {
    const text = this.unsaved.get(name);
    batch(() => {
      this.forget(name);
      if (text !== undefined) this.write(name, text);
      this.refresh();
    });
  }

  /** Deletes the entries whose names pass the test, and all their kept copies, for good. */
  erase(isMeant: (name: string) => boolean): void {
    batch(() => {
      for (const key of this.listNames()) if (isMeant(copyAt(key)?.name ?? key)) this.forget(key);
    });
  }

  /** The same, but the entries themselves stay. */
  eraseCopies(isMeant: (name: string) => boolean): void {
    batch(() => {
      for (const { key, name } of untracked(() => this.keptCopies)) {
        if (isMeant(name)) this.forget(key);
      }
    });
  }

  clear(): void {
    batch(() => {
      for (const name of this.listNames()) this.forget(name);
      this.beginNewEra();
    });
  }

  /** The work has been cleared, here or in another tab, so what only this tab holds goes too. */
  beginNewEra(): void {
    this.unsaved.clear();
    this.held.clear();
    batch(() => {
      this.era++;
      this.refresh();
    });
  }

  /** Calls back each time that the work is cleared from now on. */
  onCleared(callback: () => void): void {
    const firstEra = this.era;
    effect(() => void (this.era > firstEra && untracked(callback)));
  }

  /** Catches up with what is stored under a name, or under every name. */
  refresh(name?: string): void {
    untracked(() =>
      batch(() => {
        for (const each of name === undefined ? this.texts.keys() : [name]) {
          const text = this.texts.get(each);
          if (text) text.value = this.latest(each);
        }
        this.hasUnsaved = this.unsaved.size > 0;
        const isListedRightly = name !== undefined &&
          this.names.includes(name) === (this.latest(name) !== undefined);
        if (!isListedRightly) this.names = this.listNames();
        if (name === undefined && this.hasUnreadable) this.warn(UNREADABLE_WARNING);
      })
    );
  }

  private listNames(): string[] {
    const stored = Object.values(this.areas).flatMap((area) => attempt(() => area.names()) ?? []);
    return [...new Set<string>([...stored, ...this.unsaved.keys()])].sort();
  }

  private areaOf(key: string): Area {
    return (copyAt(key)?.name ?? key).startsWith(LARGE) ? this.areas.large : this.areas.small;
  }
}
