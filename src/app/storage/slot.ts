import { untracked } from "@preact/signals";
import { type Precaution, type Redo, Unreadable } from "./area.ts";
import { store as browserStore } from "./browser_store.ts";
import { type EntryFormat, gistOf, readEntry, writeEntry } from "./format.ts";
import type { KeptReason } from "./kept_copy.ts";
import { noteNewWork } from "./risk.ts";
import type { Store } from "./store.ts";

/**
 * A typed view of one entry. It has no value of its own, so any number of slots agree, and a
 * component that reads `value` is drawn again when it changes. What it cannot read, it never destroys.
 */
export class Slot<T> {
  private parsed: { text: string | undefined; value: T; mayOverwrite: boolean } | undefined;

  constructor(readonly format: EntryFormat<T>, private readonly store: Store = browserStore) {}

  get value(): T {
    return this.parse(this.store.read(this.format.name)).value;
  }

  /** Replaces the value. If another tab has saved unheard, its version is kept in My work. */
  set(value: T): void {
    const { name } = this.format;
    const isUnheard = untracked(() => this.store.read(name)) !== this.store.latest(name);
    this.save(value, isUnheard ? "other-tab" : undefined);
  }

  /**
   * Changes the latest stored value, so that two tabs add to each other's work. If another tab turns
   * out to have saved first, `change` is called again later, so it must do nothing else.
   */
  update(change: (value: T) => T): void {
    this.save(change(this.latest.value), undefined, this.redoOf(change));
  }

  /** Replaces the value, and keeps a copy of what was there. What another tab has saved unheard is merged in. */
  replace(value: T, reason: KeptReason): void {
    this.save(value, reason, this.redoOfMerging(value));
  }

  /** Sets a value aside under this entry's name, and leaves the entry as it is. */
  keep(value: T, reason: KeptReason): void {
    this.store.keep(this.format.name, writeEntry(this.format, value), reason);
  }

  /** Takes in another version, such as a kept copy. Nothing that was here is lost. */
  takeIn(incoming: T, reason: KeptReason): void {
    this.save(
      this.format.merge?.(this.latest.value, incoming) ?? incoming,
      reason,
      this.redoOfMerging(incoming),
    );
  }

  private get latest(): NonNullable<typeof this.parsed> {
    return this.parse(this.store.latest(this.format.name));
  }

  private redoOf(change: (value: T) => T): Redo {
    const { format } = this;
    return (stored) => {
      const reading = stored === undefined ? { value: format.initial } : readEntry(format, stored);
      if ("error" in reading) throw new Unreadable(format.name);
      const text = writeEntry(format, change(reading.value));
      return text === writeEntry(format, format.initial) ? undefined : text;
    };
  }

  private redoOfMerging(incoming: T): Redo | undefined {
    const { format } = this;
    return format.merge && this.redoOf((present) => format.merge!(present, incoming));
  }

  /** The copy is made later, and must not bring back work that has been cleared by then. */
  private keeping(before: T): Precaution {
    const { format, store } = this;
    const era = untracked(() => store.era);
    return {
      keep: (text) =>
        store.era === era && !this.hasGistOf(before, text) &&
        store.keep(format.name, text, "other-tab"),
    };
  }

  /** Whether a text differs from a value only in what is not work, such as when it was opened. */
  private hasGistOf(value: T, text: string): boolean {
    const { format } = this;
    if (format.gist === undefined) return false;
    const reading = readEntry(format, text);
    return "value" in reading && gistOf(format, reading.value) === gistOf(format, value);
  }

  private save(value: T, reason?: KeptReason, redo?: Redo): void {
    const { format, store } = this;
    const before = this.latest;
    const [oldText, text, blank] = [before.value, value, format.initial]
      .map((each) => writeEntry(format, each));
    if (text === oldText) {
      return redo ? store.recheck(format.name, redo) : store.refresh(format.name);
    }
    const needsCopy = reason !== undefined && oldText !== blank && !format.isSetting;
    const isKept = !needsCopy || store.keep(format.name, oldText, reason);
    const mayOverwrite = isKept && before.mayOverwrite && !store.isHeld(format.name) &&
      !store.isUnreadable(format.name);
    const precaution = redo ? { redo } : this.keeping(before.value);
    if (!mayOverwrite) store.hold(format.name, text);
    else if (text === blank) store.forget(format.name, precaution);
    else store.write(format.name, text, precaution);
    if (!format.isSetting) noteNewWork(store);
  }

  private parse(text: string | undefined): NonNullable<typeof this.parsed> {
    if (this.parsed !== undefined && this.parsed.text === text) return this.parsed;
    const { name, title, initial } = this.format;
    const reading = text === undefined ? { value: initial } : readEntry(this.format, text);
    if ("value" in reading) return this.parsed = { text, value: reading.value, mayOverwrite: true };
    const isDamaged = reading.error === "damaged";
    this.store.warn(
      isDamaged
        ? `“${title}” is damaged and could not be opened. A copy is kept under My work.`
        : `“${title}” is from a newer Heirloom. It is left as it is, and changes made here will not be saved over it.`,
    );
    const mayOverwrite = isDamaged && this.store.keep(name, text!, "damaged");
    return this.parsed = { text, value: initial, mayOverwrite };
  }
}
