import { useLayoutEffect, useReducer } from "preact/hooks";
import { type Changing, Notifier } from "../../runs/notifier.ts";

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
