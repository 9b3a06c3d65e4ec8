const TEXT_BOXES = "textarea, [contenteditable=true], .cm-editor, " +
  "input:not([type=range], [type=checkbox], [type=radio], [type=file])";
const ARROW_USERS = "select, input, [role=tab], [role=slider]";
const PRESSABLE = "button, a[href], summary, input, select";

/**
 * The one rule for who gets a key. The focused element keeps only the keys that it cannot do
 * without, and the page gets the rest. A click leaves the focus on a button too, so Space presses
 * only a control that the user `hasTabbed` to.
 */
export function belongsToFocus(event: KeyboardEvent, hasTabbed: boolean): boolean {
  const { key, target, defaultPrevented, ctrlKey, metaKey } = event;
  const isIn = (selector: string): boolean =>
    target instanceof Element && target.closest(selector) !== null;
  if (defaultPrevented || isIn(TEXT_BOXES) || isDialogOpen()) return true;
  if (ctrlKey || metaKey) return key === "c" && getSelection()?.isCollapsed === false;
  if (key === " ") return hasTabbed && isIn(PRESSABLE);
  if (key === "Enter") return isIn(PRESSABLE);
  return /^(Arrow|Home|End)/.test(key) && isIn(ARROW_USERS);
}

/** The focus can be lost while a dialog is open, and the page behind it must still get no key. */
export function isDialogOpen(): boolean {
  return document.querySelector("dialog:modal") !== null;
}

/** A presenter's clicker must turn the page wherever the focus was left, in an editor too. */
export function isFromClicker({ key }: KeyboardEvent): boolean {
  return /^Page(Up|Down)$/.test(key) &&
    document.querySelector(".presenting:not(:has(:modal))") !== null;
}
