import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./icon.tsx";

export interface MenuItem {
  readonly label: string;
  readonly shortcut?: string;
  readonly disabled?: boolean;
  /** Given for a setting that is either on or off. */
  readonly checked?: boolean;
  readonly onChoose: () => void;
}

interface MenuProps {
  readonly label: string;
  readonly items: readonly MenuItem[];
  /** Shows the label on the button, in place of three dots. */
  readonly isLabelled?: boolean;
}

const STEPS: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** A button that opens a list of actions that are needed only now and then. */
export function Menu({ label, items, isLabelled }: MenuProps): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const choices = (): HTMLElement[] => [
    ...box.current!.querySelectorAll<HTMLElement>("[role^=menuitem]:enabled"),
  ];
  const close = (): void => {
    setIsOpen(false);
    box.current!.querySelector("button")!.focus();
  };
  useLayoutEffect(() => {
    if (!isOpen) return;
    choices()[0]?.focus();
    const listening = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (!box.current!.contains(target as Node)) setIsOpen(false);
    };
    addEventListener("pointerdown", closeIfOutside, listening);
    addEventListener("focusin", closeIfOutside, listening);
    return () => listening.abort();
  }, [isOpen]);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isOpen || !(event.key in STEPS || event.key === "Escape")) return;
    event.preventDefault();
    if (event.key === "Escape") return close();
    const all = choices();
    all.at((all.indexOf(event.target as HTMLElement) + STEPS[event.key]) % all.length)?.focus();
  };
  return (
    <div class={isLabelled ? "menu is-labelled" : "menu"} ref={box} onKeyDown={onKeyDown}>
      <button
        type="button"
        class={isLabelled ? "" : "icon-button"}
        aria-label={label}
        title={label}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      >
        {isLabelled
          ? (
            <>
              <Icon name="plus" />
              {label}
            </>
          )
          : <Icon name="more" />}
      </button>
      {isOpen && (
        <div role="menu" aria-label={label}>
          {items.map(({ label, shortcut, disabled, checked, onChoose }) => (
            <button
              key={label}
              type="button"
              class="quiet"
              role={checked === undefined ? "menuitem" : "menuitemcheckbox"}
              aria-checked={checked}
              disabled={disabled}
              onClick={() => {
                close();
                onChoose();
              }}
            >
              <span class="grow">{label}</span>
              {checked && <Icon name="check" />}
              {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
