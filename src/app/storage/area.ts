/** Makes a change again, starting from another text. Undefined stands for no entry. */
export type Redo = (stored: string | undefined) => string | undefined;

/** What a write does if another tab turns out to have written first. With neither, it just wins. */
export interface Precaution {
  readonly redo?: Redo;
  /** Is given the other tab's text, which the write replaces. */
  readonly keep?: (text: string) => void;
}

/**
 * A place that keeps text by name. Any of it may throw. Only an area whose `get` can be out of date
 * needs the precautions.
 */
export interface Area {
  names(): string[];
  get(name: string): string | undefined;
  set(name: string, text: string, precaution?: Precaution): void;
  delete(name: string, precaution?: Precaution): void;
}

/** What `get` throws for an entry that may be there, but cannot be read just now. */
export class Unreadable extends Error {}

export const KEY_PREFIX = "heirloom:";
/** In `localStorage`, outside the work: who this browser is in a live class. */
export const SEAT_KEY = "heirloom-seat";

/** `localStorage`: a few megabytes, written before the next line runs. Others' keys are left alone. */
export const smallArea: Area = {
  names: () =>
    Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX))
      .map((key) => key.slice(KEY_PREFIX.length)),
  get(name): string | undefined {
    // This line throws if storage is blocked, and then nothing has been stored.
    const storage = localStorage;
    try {
      return storage.getItem(KEY_PREFIX + name) ?? undefined;
    } catch (cause) {
      throw (cause as Error).name === "SecurityError" ? cause : new Unreadable(name, { cause });
    }
  },
  set: (name, text) => localStorage.setItem(KEY_PREFIX + name, text),
  delete: (name) => localStorage.removeItem(KEY_PREFIX + name),
};

/** Undefined if the browser refuses. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
