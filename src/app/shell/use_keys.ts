import { useLayoutEffect, useRef } from "preact/hooks";

/** What each key does, by `KeyboardEvent.key` with letters in lower case. */
export type KeyActions = Readonly<Record<string, ((event: KeyboardEvent) => void) | undefined>>;

const TYPING = "textarea, select, [contenteditable=true], .cm-editor, " +
  "input:not([type=range], [type=checkbox], [type=radio], [type=file])";
const ARROW_USERS = "input, [role=tab], [role=slider]";
const PRESSABLE = "button, a[href], summary, input";

/** Binds keys for the whole page, except where the focused element has its own use for them. */
export function useKeys(actions: KeyActions): void {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const action = latest.current[event.key.length === 1 ? event.key.toLowerCase() : event.key];
      if (action === undefined || isSpokenFor(event)) return;
      event.preventDefault();
      action(event);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

function isSpokenFor(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  const isIn = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  if (isIn(TYPING) || isIn("dialog:modal")) return true;
  if (event.key === " " || event.key === "Enter") return isIn(PRESSABLE);
  return /^(Arrow|Home|End)/.test(event.key) && isIn(ARROW_USERS);
}
