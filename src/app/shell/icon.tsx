import type { JSX } from "preact";

/** Strokes on a grid of 24 by 24. */
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  step: "M6 6v12l8-6zM18 5v14",
  back: "M18 6v12l-8-6zM6 5v14",
  restart: "M5 12a7 7 0 1 0 2.4-5.3L4 10M4 4v6h6",
  xray: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 21 21M8 9h5M8 12h3",
  text: "M4 6h16M4 12h16M4 18h10",
  close: "M6 6l12 12M18 6 6 18",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  check: "M4 13l5 5L20 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  link: "M10 14l4-4M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  open: "M12 16V5M7 9l5-5 5 5M5 20h14",
  theme: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 4v16M15 6v12",
  box: "M4 5h16v4H4zM6 9v10h12V9M10 13h4",
  hide: "M3 12q9-10 18 0-9 10-18 0zM5 20 19 4",
  stop: "M9 4h6l5 5v6l-5 5H9l-5-5V9zM9 12h6",
  fork: "M12 21v-8L6 7V3M12 13l6-6V3",
  present: "M3 5h18v11H3zM12 16v4M8 20h8",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  trail: "M4 20h2M10 20h2v-3M12 13v-2M12 7V5h2M19 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  erase: "M8 20l-5-5L14 4l7 7-9 9zM8 10l7 7M12 20h8",
  fill: "M10 3l8 8-7 7-8-8 6-6M4 11h13M20 16q-3 5 0 5t0-5z",
  select: "M5 3l14 8-6 2-3 7z",
  pan: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  folder: "M3 5h7l2 3h9v11H3z",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 8v5h4",
  more: "M5 12h.1M12 12h.1M19 12h.1M5 11.6v.8M12 11.6v.8M19 11.6v.8",
  help:
    "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.8 2.1c-.8.5-1.3 1-1.3 1.9M12 17v.1",
  dice: "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
} as const;

export type IconName = keyof typeof ICONS;

/** A decoration: the button around it carries the label. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
