import type { Exercise } from "../../course/exercise.ts";
import type { Changing } from "../../runs/notifier.ts";
import { notify } from "../shell/notices.tsx";
import { Signal } from "../shell/signal.ts";
import { store } from "../storage/browser_store.ts";
import { Slot, type SlotFormat } from "../storage/slot.ts";

/** The text in an editor. */
export interface Draft extends Changing {
  readonly source: string;
  write(source: string): void;
}

/** How one piece of code is stored. Null stands for code that nobody has touched. */
export function draftFormat(key: string): SlotFormat<string | null> {
  return {
    name: `code for ${key}`,
    version: 1,
    initial: null,
    read(value): string | null {
      if (value === null || typeof value === "string") return value;
      throw new TypeError("Not code.");
    },
  };
}

const slots = new Map<string, Slot<string | null>>();

/** Code that is saved as it is typed. */
export class SavedDraft implements Draft {
  private readonly slot: Slot<string | null>;

  constructor(private readonly key: string, readonly starter: string) {
    if (!slots.has(key)) slots.set(key, new Slot(draftFormat(key)));
    this.slot = slots.get(key)!;
  }

  get source(): string {
    return this.slot.value ?? this.starter;
  }

  get isTouched(): boolean {
    return this.source !== this.starter;
  }

  write(source: string): void {
    if (source !== this.source) this.slot.set(source);
  }

  /** Puts other code in its place, and keeps a copy of what was there. */
  replace(source: string): void {
    const { name } = draftFormat(this.key);
    const stored = store.read(name);
    if (stored !== undefined && this.isTouched && source !== this.source) {
      store.keep(name, stored, "replaced");
      notify("The code that was here is kept under My work.", { brief: true });
    }
    this.write(source);
  }

  onChange(listener: () => void): () => void {
    return this.slot.onChange(listener);
  }
}

/** Code from a link. It is stored nowhere, so it can overwrite nothing. */
export class VisitingDraft extends Signal<string> implements Draft {
  get source(): string {
    return this.value;
  }

  write(source: string): void {
    this.set(source);
  }
}

export function draftFor({ id, starter }: Pick<Exercise, "id" | "starter">): SavedDraft {
  return new SavedDraft(`exercise ${id}`, starter);
}
