import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import { GUEST_HOME } from "../../../xray/source_index.ts";
import type { DiagramChoice } from "../../../xray/uml/choice.ts";
import { diagramOf } from "../../../xray/uml/diagram.ts";
import { type DiagramGeometry, layOut } from "../../../xray/uml/geometry.ts";
import { FONT_SIZE } from "../../../xray/uml/measures.ts";
import { toSvg } from "../../../xray/uml/svg.ts";
import { ZOOM_STEP } from "../../shell/gestures.ts";
import { IconButton } from "../../shell/icon_button.tsx";
import { useLoaded } from "../../shell/use_loaded.ts";
import { useSize } from "../../shell/use_size.ts";
import { FamilyPicker } from "./family_picker.tsx";
import { SourceDialog } from "./source_dialog.tsx";
import { useDragToScroll } from "./use_drag_to_scroll.ts";

const MIN_SCALE = 0.05;
const MAX_SCALE = 3;
/** A small diagram is not blown up further than this just to fill the space. */
const MAX_FITTED_SCALE = 1.5;
/** A diagram opens with letters of at least 12 pixels, even if it must then be scrolled. */
const READABLE_SCALE = 12 / FONT_SIZE;
/** A resize by fewer pixels than this does not lay everything out again. */
const ROOM_STEP = 40;
const NOTHING_YET: DiagramGeometry = { width: 1, height: 1, boxes: [], links: [] };

interface DiagramViewProps {
  readonly hierarchy: Hierarchy;
  readonly choice: DiagramChoice;
  /** The classes to light up. */
  readonly lit?: readonly string[];
  /** The class to open at, if not all of the diagram fits. Left out: the family, or the topmost. */
  readonly opensAt?: string;
  /** For a screen that keeps the family in its `choice`. Left out: the diagram keeps it. */
  readonly onFamily?: (family: string | undefined) => void;
  /** Is told of a click on one of a learner's classes, which then opens no source. */
  readonly onPick?: (className: string) => void;
  readonly picked?: string;
  /** What it says when it has no class to show. */
  readonly whenEmpty?: string;
  /** More controls, before the zoom buttons. */
  readonly children?: ComponentChildren;
}

/** A class diagram that zooms and pans. Each class is a button that opens its source. */
export function DiagramView(props: DiagramViewProps): JSX.Element {
  const { hierarchy, choice: given, lit = [], opensAt, onFamily, onPick, picked, children } = props;
  const pane = useRef<HTMLDivElement>(null);
  const room = useSize(pane);
  const [family, setFamily] = useState<string>();
  const choice = { family, ...given };
  const key = JSON.stringify(choice);
  const [width, height] = [room?.width ?? 0, room?.height ?? 0].map((length) =>
    Math.floor(length / READABLE_SCALE / ROOM_STEP) * ROOM_STEP
  );
  const diagram = useMemo(() => diagramOf(hierarchy, choice), [hierarchy, key]);
  // Typing inside a method moves its neighbours in the file, but nothing in the picture.
  const looks = useMemo(() => JSON.stringify(diagram, (name, it) => name === "span" ? 0 : it), [
    diagram,
  ]);
  const latest = useRef(NOTHING_YET);
  const geometry = latest.current =
    useLoaded(() => room && layOut(diagram, { width, height }), `${width} ${height} ${looks}`) ??
      latest.current;
  const svg = useMemo(() => toSvg(geometry), [geometry]);
  const [zoom, setZoom] = useState<number | "fit">();
  const [opened, setOpened] = useState<string>();
  const fitted = room
    ? Math.min(room.width / geometry.width, room.height / geometry.height, MAX_FITTED_SCALE)
    : 1;
  const scale = zoom === "fit" ? fitted : zoom ?? Math.max(fitted, READABLE_SCALE);
  const zoomBy = (factor: number): void =>
    setZoom(Math.min(MAX_SCALE, Math.max(MIN_SCALE, scale * factor)));
  useLayoutEffect(() => setZoom(undefined), [key]);
  useKeepCentre(pane, scale);
  useLayoutEffect(() => scrollToClass(pane.current!, geometry, scale, opensAt ?? choice.family), [
    geometry,
    opensAt,
  ]);
  useDragToScroll(pane);
  useLayoutEffect(() => {
    for (const box of pane.current!.querySelectorAll<SVGElement>("[data-class]")) {
      box.setAttribute("role", "button");
      box.setAttribute("tabindex", "0");
      box.classList.toggle("uml-lit", lit.includes(box.dataset.class!));
      box.classList.toggle("uml-picked", box.dataset.class === picked);
    }
  }, [svg, lit.join(), picked]);
  const open = (event: Event): void => {
    const name = (event.target as Element).closest<SVGElement>("[data-class]")?.dataset.class;
    if (name === undefined) return;
    event.preventDefault();
    if (onPick && hierarchy.classNamed(name)?.home === GUEST_HOME) onPick(name);
    else setOpened(name);
  };
  return (
    <div class="diagram">
      <div class="row">
        {children}
        <span class="grow" />
        {!choice.classes && (
          <FamilyPicker hierarchy={hierarchy} choice={choice} onChoose={onFamily ?? setFamily} />
        )}
        <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
        <button type="button" onClick={() => setZoom("fit")}>Fit</button>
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
        {diagram.boxes.length === 0
          ? <div class="faint">{props.whenEmpty}</div>
          : <Picture svg={svg} width={geometry.width * scale} />}
      </div>
      {opened && hierarchy.classNamed(opened) && (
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
  return <div style={{ width: `${width}px` }} dangerouslySetInnerHTML={{ __html: svg }} />;
}

function scrollToClass(
  pane: HTMLElement,
  { boxes }: DiagramGeometry,
  scale: number,
  name?: string,
): void {
  const box = boxes.find(({ info }) => info.name === name) ??
    boxes.toSorted((a, b) => a.y - b.y)[0];
  if (box === undefined) return;
  pane.scrollTo(
    (box.x + box.width / 2) * scale - pane.clientWidth / 2,
    box.y * scale - pane.clientHeight / 2,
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
