import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface LineOrdererProps {
  readonly lines: readonly ComponentChildren[];
  /** The places in `lines` of those that have been chosen, in the order of the answer. */
  readonly chosen: readonly number[];
  onChange(chosen: number[]): void;
}

/** Lines are put in order by pressing them one after another, so nothing has to be dragged. */
export function LineOrderer({ lines, chosen, onChange }: LineOrdererProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const hasMoved = useRef(false);
  // The pressed button has moved to the other list, so the keyboard needs a new place to be.
  useLayoutEffect(() => {
    const next = box.current!.querySelector<HTMLElement>(".line-pool button") ??
      box.current!.querySelector<HTMLElement>("li:last-child button");
    if (hasMoved.current) next?.focus({ preventScroll: true });
  }, [chosen.length]);
  const button = (at: number, next: number[]): JSX.Element => (
    <button
      key={at}
      type="button"
      onClick={() => {
        hasMoved.current = true;
        onChange(next);
      }}
    >
      {lines[at]}
    </button>
  );
  return (
    <div class="line-orderer" ref={box}>
      <p class="faint">
        Press the lines in order. Press a line in your answer to take it out again.
      </p>
      <ol aria-label="Your answer">
        {chosen.map((at) => <li key={at}>{button(at, chosen.filter((it) => it !== at))}</li>)}
      </ol>
      <div class="line-pool" role="group" aria-label="Lines to choose from">
        {lines.map((_, at) => !chosen.includes(at) && button(at, [...chosen, at]))}
      </div>
    </div>
  );
}
