import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import { type DiagramChoice, diagramOf } from "../../xray/uml/diagram.ts";
import { type Layout, layOut } from "../../xray/uml/layout.ts";
import { toSvg } from "../../xray/uml/svg.ts";
import { ZOOM_STEP } from "../shell/gestures.ts";
import { IconButton } from "../shell/icon_button.tsx";
import { useLoaded } from "../shell/use_loaded.ts";
import { useSize } from "../shell/use_size.ts";
import { SourceDialog } from "./source_dialog.tsx";
import { useDragToScroll } from "./use_drag_to_scroll.ts";

const MIN_SCALE = 0.05;
const MAX_SCALE = 3;
/** A small diagram is not blown up further than this just to fill the space. */
const MAX_FITTED_SCALE = 1.5;
const NOTHING_YET: Layout = { width: 1, height: 1, boxes: [], links: [] };

interface DiagramViewProps {
  readonly hierarchy: Hierarchy;
  readonly choice: DiagramChoice;
  /** The classes to light up. */
  readonly lit?: readonly string[];
  /** More controls, before the zoom buttons. */
  readonly children?: ComponentChildren;
}

/** A class diagram that zooms and pans. Each class is a button that opens its source. */
export function DiagramView(
  { hierarchy, choice, lit = [], children }: DiagramViewProps,
): JSX.Element {
  const pane = useRef<HTMLDivElement>(null);
  const room = useSize(pane);
  const key = JSON.stringify(choice);
  // Rounded, so that a small resize does not lay everything out again.
  const shape = room
    ? Math.max(1, Math.round(2 * room.width / Math.max(1, room.height))) / 2
    : undefined;
  const diagram = useMemo(() => diagramOf(hierarchy, choice), [hierarchy, key, shape]);
  const layout = useLoaded(() => shape ? layOut(diagram, shape) : undefined, diagram) ??
    NOTHING_YET;
  const svg = useMemo(() => toSvg(layout), [layout]);
  const [zoom, setZoom] = useState<number>();
  const [opened, setOpened] = useState<string>();
  const fitted = room
    ? Math.min(room.width / layout.width, room.height / layout.height, MAX_FITTED_SCALE)
    : 1;
  const scale = zoom ?? fitted;
  const zoomBy = (factor: number): void =>
    setZoom(Math.min(MAX_SCALE, Math.max(MIN_SCALE, scale * factor)));
  useLayoutEffect(() => setZoom(undefined), [key]);
  useKeepCentre(pane, scale);
  useDragToScroll(pane);
  useLayoutEffect(() => {
    for (const box of pane.current!.querySelectorAll<SVGElement>("[data-class]")) {
      box.setAttribute("role", "button");
      box.setAttribute("tabindex", "0");
      box.classList.toggle("uml-lit", lit.includes(box.dataset.class!));
    }
  }, [svg, lit.join()]);
  const open = (event: Event): void => {
    const name = (event.target as Element).closest<SVGElement>("[data-class]")?.dataset.class;
    if (name === undefined) return;
    event.preventDefault();
    setOpened(name);
  };
  return (
    <div class="diagram">
      <div class="row">
        {children}
        <span class="grow" />
        <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
        <button type="button" onClick={() => setZoom(undefined)}>Fit</button>
      </div>
      <div
        ref={pane}
        class="diagram-pane"
        role="group"
        aria-label="Class diagram"
        onClick={open}
        onKeyDown={(event) => ["Enter", " "].includes(event.key) && open(event)}
        onWheel={(event) => {
          if (!event.ctrlKey) return;
          event.preventDefault();
          zoomBy(ZOOM_STEP ** -Math.sign(event.deltaY));
        }}
      >
        <Picture svg={svg} width={layout.width * scale} />
      </div>
      {opened && (
        <SourceDialog
          hierarchy={hierarchy}
          className={opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </div>
  );
}

function Picture({ svg, width }: { svg: string; width: number }): JSX.Element {
  // deno-lint-ignore react-no-danger -- `toSvg` escapes every name that it writes.
  return (
    <div style={{ width: `${Math.floor(width)}px` }} dangerouslySetInnerHTML={{ __html: svg }} />
  );
}

/** Zooms about the middle of what is in view, not about the top left corner. */
function useKeepCentre(pane: { current: HTMLElement | null }, scale: number): void {
  const before = useRef(scale);
  const { scrollLeft = 0, scrollTop = 0 } = pane.current ?? {};
  useLayoutEffect(() => {
    const { clientWidth, clientHeight } = pane.current!;
    const growth = scale / before.current;
    before.current = scale;
    pane.current!.scrollTo(
      (scrollLeft + clientWidth / 2) * growth - clientWidth / 2,
      (scrollTop + clientHeight / 2) * growth - clientHeight / 2,
    );
  }, [scale]);
}
