import type { ELK, ElkExtendedEdge, ElkNode, ElkShape } from "elkjs/lib/elk-api.js";
import bundledElk from "elkjs/lib/elk.bundled.js";
import { type Box, type Diagram, type Link, signatureOf, stereotypeOf } from "./diagram.ts";

export const FONT_SIZE = 13;
export const NAME_FONT_SIZE = 16;
export const LINE_HEIGHT = 18;
export const PADDING = 8;
/** In a monospaced font, a character is at most this many ems wide. */
const CHARACTER_WIDTH = 0.61;
const WIDE_GAP = 28;
const NARROW_GAP = 8;
/** Parents on top is the custom, so sideways has to fit this much better to be chosen. */
const SIDEWAYS_HANDICAP = 1.15;
const SCREEN_SHAPE = 16 / 9;

const LAYOUT_OPTIONS = {
  "elk.algorithm": "layered",
  "elk.edgeRouting": "ORTHOGONAL",
  "elk.layered.spacing.nodeNodeBetweenLayers": "44",
  "elk.layered.spacing.edgeNodeBetweenLayers": "26",
  "elk.layered.nodePlacement.bk.fixedAlignment": "BALANCED",
  "elk.spacing.componentComponent": "56",
  "elk.spacing.edgeEdge": "16",
  "elk.spacing.edgeNode": "16",
};

// The package's own types describe its default export wrongly for Deno.
const LayoutEngine = bundledElk as unknown as new () => ELK;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** `x` and `y` are the top left corner. */
export type PlacedBox = Box & Spot & Size;

export interface PlacedLink extends Link {
  /** From the `from` box to the `to` box. */
  readonly points: readonly Spot[];
  /** Where the role's text goes. */
  readonly label?: Spot & Size;
}

export interface Layout extends Size {
  readonly boxes: readonly PlacedBox[];
  readonly links: readonly PlacedLink[];
}

/** Places boxes and lines, with parents on top or on the left, whichever fills that shape better. */
export async function layOut(diagram: Diagram, shape: number = SCREEN_SHAPE): Promise<Layout> {
  const [down, across] = [await arrange(diagram, "DOWN"), await arrange(diagram, "RIGHT")];
  const room = ({ width, height }: Size): number => Math.max(width / shape, height);
  return room(across) * SIDEWAYS_HANDICAP < room(down) ? across : down;
}

export function headerHeight(box: Box): number {
  return (stereotypeOf(box.info) ? 2 : 1) * LINE_HEIGHT + 1.5 * PADDING;
}

export function compartmentHeight(lines: number): number {
  return lines * LINE_HEIGHT + PADDING;
}

export function hasCompartments(box: Box): boolean {
  return box.attributes.length + box.operations.length > 0;
}

export function labelText({ role, multiplicity }: Link): string {
  return `${role} ${multiplicity}`;
}

async function arrange({ boxes, links }: Diagram, direction: "DOWN" | "RIGHT"): Promise<Layout> {
  const gap = String(boxes.some(hasCompartments) ? WIDE_GAP : NARROW_GAP);
  const { children = [], edges = [], width = 0, height = 0 } = await new LayoutEngine().layout<
    ElkNode
  >({
    id: "diagram",
    layoutOptions: { ...LAYOUT_OPTIONS, "elk.direction": direction, "elk.spacing.nodeNode": gap },
    children: boxes.map((box) => ({
      id: box.info.name,
      ...sizeOf(box),
      ports: [{ id: portForChildren(box.info.name) }],
    })),
    edges: links.map(edgeFor),
  });
  return {
    width,
    height,
    boxes: boxes.map((box, index) => ({ ...box, ...boundsOf(children[index]) })),
    links: links.map((link, index) => {
      const { sections = [], labels = [] } = edges[index];
      const points = sections.flatMap((
        part,
      ) => [part.startPoint, ...part.bendPoints ?? [], part.endPoint]);
      if (link.kind !== "holds") return { ...link, points: points.toReversed() };
      return { ...link, points, label: boundsOf(labels[0]) };
    }),
  };
}

function edgeFor(link: Link, index: number): ElkExtendedEdge {
  const id = `link ${index}`;
  if (link.kind === "holds") {
    const text = labelText(link);
    const label = { text, width: textWidth(text, FONT_SIZE) + PADDING, height: LINE_HEIGHT };
    return { id, sources: [link.from], targets: [link.to], labels: [label] };
  }
  // The layout runs from parent to child, against the arrow, and this order outranks all others.
  const layoutOptions = {
    "elk.layered.priority.direction": "100",
    "elk.layered.priority.shortness": "5",
  };
  return { id, sources: [portForChildren(link.to)], targets: [link.from], layoutOptions };
}

/** All of a class's children share one arrowhead, as UML draws a family. */
function portForChildren(className: string): string {
  return `children of ${className}`;
}

function boundsOf({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Spot & Size {
  return { x, y, width, height };
}

function sizeOf(box: Box): Size {
  const { info, attributes, operations } = box;
  const lines = [...attributes, ...operations].map(signatureOf).concat(
    `«${stereotypeOf(info) ?? ""}»`,
  );
  const widths = lines.map((line) => textWidth(line, FONT_SIZE));
  const body = compartmentHeight(attributes.length) + compartmentHeight(operations.length);
  return {
    width: Math.max(textWidth(info.name, NAME_FONT_SIZE), ...widths) + 2 * PADDING,
    height: headerHeight(box) + (hasCompartments(box) ? body : 0),
  };
}

function textWidth(text: string, fontSize: number): number {
  return Math.ceil(text.length * fontSize * CHARACTER_WIDTH);
}
