import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { namesOf } from "./key_names.ts";
import { belongsToFocus, isFromClicker } from "./key_owner.ts";

/**
 * What each key does, by one of the names that `namesOf` gives it. `mod+z` is Z with Ctrl, or
 * with Command on a Mac.
 */
export type KeyActions = Readonly<Record<string, ((event: KeyboardEvent) => void) | undefined>>;

/** False for a part of the page that is out of sight, and must not answer keys. */
export const TakesKeys = createContext(true);

/** In the order in which they came on screen, each with whether it goes first. */
const bindings = new Map<{ readonly current: KeyActions }, boolean>();
let hasTabbed = false;
let isSpaceTaken = false;

/**
 * Binds keys for the whole page. Of two parts that bind one key, only the newer gets it, unless the
 * other `goesFirst`.
 */
export function useKeys(actions: KeyActions, { goesFirst = false } = {}): void {
  const latest = useRef(actions);
  latest.current = useContext(TakesKeys) ? actions : {};
  useLayoutEffect(() => {
    bindings.set(latest, goesFirst);
    return () => void bindings.delete(latest);
  }, []);
}

/** Starts handing keys to whoever has bound them. */
export function listenForKeys(): void {
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") hasTabbed = true;
    if (!belongsToFocus(event, hasTabbed)) dispatch(event);
  });
  addEventListener("keydown", (event) => {
    if (!isFromClicker(event)) return;
    event.stopPropagation();
    dispatch(event);
  }, { capture: true });
  addEventListener("pointerdown", () => hasTabbed = false, { capture: true });
  addEventListener("keyup", (event) => {
    // Firefox presses a button when Space comes up, even though the page took it going down.
    if (event.key === " " && isSpaceTaken) event.preventDefault();
    isSpaceTaken = false;
  });
}

function dispatch(event: KeyboardEvent): void {
  const { key = "", ctrlKey, metaKey, altKey } = event;
  if (altKey) return;
  const names = namesOf(event).map((name) => (ctrlKey || metaKey ? "mod+" : "") + name);
  const action = [...bindings].sort(([, a], [, b]) => Number(a) - Number(b))
    .map(([{ current }]) => names.map((name) => current[name]).find(Boolean)).findLast(Boolean);
  if (action === undefined) return;
  event.preventDefault();
  isSpaceTaken = key === " ";
  const focused = document.activeElement;
  action(event);
  if (document.activeElement !== focused) hasTabbed = false;
}
