import { signal } from "@preact/signals";
import type { Store } from "./store.ts";

/** This entry is there from a change to the work until the next export. It is never exported. */
export const UNEXPORTED = "unexported work";
const UNEXPORTED_TEXT = JSON.stringify({ version: 1, value: true });

/** Whether the browser has promised not to clear the work when it runs short of room. */
export const isLasting = signal(false);
let hasAsked = false;

/** Some browsers put the question to the user, so it waits until there is work to keep. */
export function noteNewWork(store: Store): void {
  if (store.latest(UNEXPORTED) === undefined) store.write(UNEXPORTED, UNEXPORTED_TEXT);
  if (hasAsked) return;
  hasAsked = true;
  // A page on plain HTTP has no `navigator.storage`.
  navigator.storage?.persist().then((isGranted) => isLasting.value = isGranted, () => {});
}

export function learnWhetherLasting(): void {
  navigator.storage?.persisted().then((isGranted) => isLasting.value = isGranted, () => {});
}

/** What could make the user lose their only copy of some work, if anything. */
export function riskTo(store: Store): string | undefined {
  if (store.read(UNEXPORTED) === undefined) return undefined;
  if (store.hasUnsaved) return "Some of your work is only in this tab, and goes when it closes.";
  if (isLasting.value) return undefined;
  return "This browser has your only copy, and may clear it: when space runs short, when a private window closes, or after a week away.";
}
