import { Notifier } from "../../runs/notifier.ts";
import { useChanges } from "../shell/signal.ts";
import { store as browserStore } from "./browser_store.ts";
import type { Store } from "./store.ts";

export interface SlotFormat<T> {
  readonly name: string;
  /** Raise it when the shape changes, and have `read` bring the older shapes up to date. */
  readonly version: number;
  readonly initial: T;
  /** Checks what was stored, at this version or an earlier one. Throws if it is damaged. */
  read(value: unknown, version: number): T;
}

/** Tells this tab's kept copies from another's. */
const TAB = String(Date.now());

/** One versioned value in the store. Whatever it cannot read, it does not destroy. */
export class Slot<T> extends Notifier {
  /** The stored text that `current` came from. */
  private seen: string | undefined;
  private current: T;
  private isLoaded = false;
  /** False when what is stored must stay as it is. */
  private mayOverwrite = true;

  constructor(
    private readonly format: SlotFormat<T>,
    private readonly store: Store = browserStore,
  ) {
    super();
    this.current = format.initial;
    store.onChange((name) => {
      if (name !== undefined && name !== format.name) return;
      this.isLoaded = false;
      this.changed();
    });
  }

  get value(): T {
    if (!this.isLoaded) this.load();
    return this.current;
  }

  /** Replaces the value. If another tab has saved meanwhile, its version is kept in My work. */
  set(value: T): void {
    const { name } = this.format;
    const theirs = this.store.read(name);
    const wasChangedElsewhere = this.isLoaded && theirs !== undefined && theirs !== this.seen;
    this.load();
    if (wasChangedElsewhere && this.mayOverwrite) {
      this.mayOverwrite = this.store.keep(name, theirs, "other-tab", TAB);
      this.store.warn(
        "Heirloom is open in another tab too. What that tab saved is kept under My work.",
      );
    }
    this.save(value);
  }

  /** Changes the latest stored value, so that two tabs add to each other's work. */
  update(change: (value: T) => T): void {
    this.load();
    this.save(change(this.current));
  }

  private save(value: T): void {
    const { name, version } = this.format;
    this.current = value;
    this.seen = JSON.stringify({ version, value });
    if (this.mayOverwrite) this.store.write(name, this.seen);
    else this.store.hold(name, this.seen);
    this.changed();
  }

  private load(): void {
    const text = this.store.read(this.format.name);
    if (this.isLoaded && text === this.seen) return;
    this.isLoaded = true;
    this.seen = text;
    this.mayOverwrite = !this.store.isHeld(this.format.name);
    this.current = text === undefined ? this.format.initial : this.parse(text);
  }

  private parse(text: string): T {
    const { name, initial, version: newest } = this.format;
    try {
      const { version, value } = JSON.parse(text);
      if (!Number.isInteger(version)) throw new TypeError("It has no version.");
      if (version <= newest) return this.format.read(value, version);
      this.mayOverwrite = false;
      this.store.warn(
        `Your saved “${name}” is from a newer Heirloom. It is left as it is, and changes made here will not be saved over it.`,
      );
    } catch {
      this.mayOverwrite = this.store.keep(name, text, "damaged");
      this.store.warn(
        `Your saved “${name}” is damaged and could not be opened. A copy is kept under My work.`,
      );
    }
    return initial;
  }
}

/** A slot's value. The component is drawn again when it changes. */
export function useSlot<T>(slot: Slot<T>): T {
  useChanges(slot);
  return slot.value;
}
