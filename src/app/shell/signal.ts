import { useLayoutEffect, useReducer } from "preact/hooks";

/** Anything that says when it has changed. */
export interface Changing {
  /** Gives the function that stops the listening. */
  onChange(listener: () => void): () => void;
}

/** A value that components can follow. */
export class Signal<T> implements Changing {
  private readonly listeners = new Set<() => void>();

  constructor(public value: T) {}

  set(value: T): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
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
