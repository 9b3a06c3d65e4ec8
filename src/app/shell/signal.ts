import { useLayoutEffect, useReducer } from "preact/hooks";

/** Anything that says when it has changed. */
export interface Changing {
  /** Gives the function that stops the listening. */
  onChange(listener: () => void): () => void;
}

/** Keeps the listeners of something that changes. A subclass calls `changed` each time it does. */
export abstract class Notifier implements Changing {
  private readonly listeners = new Set<() => void>();

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  protected changed(): void {
    for (const listener of this.listeners) listener();
  }
}

/** A value that components can follow. */
export class Signal<T> extends Notifier {
  constructor(public value: T) {
    super();
  }

  set(value: T): void {
    this.value = value;
    this.changed();
  }
}

/** Draws the component again whenever the subject changes. */
export function useChanges(subject: Changing | undefined): void {
  const [, redraw] = useReducer((count: number, _: void) => count + 1, 0);
  useLayoutEffect(() => subject?.onChange(() => redraw()), [subject]);
}

export function useSignal<T>(signal: Signal<T>): T {
  useChanges(signal);
  return signal.value;
}
