import type { JSX } from "preact";
import { useRef } from "preact/hooks";

const REM_PER_PRESS = 2;
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -REM_PER_PRESS,
  ArrowRight: REM_PER_PRESS,
};

interface DividerProps {
  readonly label: string;
  /** The width of the pane before it, and the least and the most that it may have, all in rem. */
  readonly width: number;
  readonly least: number;
  readonly most: number;
  readonly onResize: (width: number) => void;
}

/** The bar between two panes. Dragging it, or an arrow key, changes the width of the first. */
export function Divider({ label, width, least, most, onResize }: DividerProps): JSX.Element {
  const bar = useRef<HTMLDivElement>(null);
  const pane = (): DOMRect => bar.current!.previousElementSibling!.getBoundingClientRect();
  const inRem = (pixels: number): number =>
    pixels / parseFloat(getComputedStyle(document.documentElement).fontSize);
  const resize = (wanted: number): void =>
    onResize(Math.max(least, Math.min(most, Math.round(wanted * 2) / 2)));
  return (
    <div
      ref={bar}
      class="divider"
      role="separator"
      aria-orientation="vertical"
      aria-label={label}
      aria-valuenow={width}
      aria-valuemin={least}
      aria-valuemax={most}
      title={`${label}: drag to change it`}
      tabIndex={0}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        if (currentTarget.hasPointerCapture(pointerId)) resize(inRem(clientX - pane().left));
      }}
      onKeyDown={(event) => {
        if (!(event.key in STEPS)) return;
        event.preventDefault();
        resize(inRem(pane().width) + STEPS[event.key]);
      }}
    />
  );
}
