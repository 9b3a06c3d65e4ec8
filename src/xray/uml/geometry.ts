import type { ELK, ElkExtendedEdge, ElkNode, ElkShape } from "elkjs/lib/elk-api.js";
import bundledElk from "elkjs/lib/elk.bundled.js";
import { type Column, columnsOf, type PlacedBox } from "./columns.ts";
import type { Diagram, Link } from "./diagram.ts";
import { headerHeight, LINE_HEIGHT, PADDING, type Size, type Spot, textWidth } from "./measures.ts";
import { labelText } from "./notation.ts";

/** What a diagram is laid out for when it is written to a file. */
const PAGE: Size = { width: 900, height: 1_200 };
/** The heights of column that are tried, starting with no columns at all. */
const COLUMN_HEIGHTS = [0, 110, 220, 440, 880];

const LAYOUT_OPTIONS = {
  "elk.algorithm": "layered",
  "elk.direction": "DOWN",
  "elk.edgeRouting": "ORTHOGONAL",
  "elk.layered.spacing.nodeNodeBetweenLayers": "30",
  "elk.layered.spacing.edgeNodeBetweenLayers": "20",
  "elk.layered.nodePlacement.strategy": "NETWORK_SIMPLEX",
  "elk.spacing.componentComponent": "24",
  "elk.spacing.nodeNode": "14",
  "elk.spacing.edgeEdge": "14",
  "elk.spacing.edgeNode": "14",
};

// The package's own types describe its default export wrongly for Deno.
const LayoutEngine = bundledElk as unknown as new () => ELK;

export interface PlacedLink extends Link {
  /** From the `from` box to the `to` box. */
  readonly points: readonly Spot[];
  /** Where the role's text goes. */
  readonly label?: Spot & Size;
}

export interface DiagramGeometry extends Size {
  readonly boxes: readonly PlacedBox[];
  readonly links: readonly PlacedLink[];
}

/** Places boxes and lines, parents above children: as plainly as fits the room, or else as tightly. */
export async function layOut(diagram: Diagram, room: Size = PAGE): Promise<DiagramGeometry> {
  const engine = new LayoutEngine();
  const excess = ({ width, height }: Size): number =>
    Math.max(width / room.width, height / room.height);
  let best: DiagramGeometry | undefined;
  let lastCount = Infinity;
  for (const height of COLUMN_HEIGHTS) {
    const columns = columnsOf(diagram, height);
    if (columns.length === lastCount) continue;
    lastCount = columns.length;
    const geometry = await arrange(engine, columns, diagram.links, room);
    if (excess(geometry) <= 1) return geometry;
    if (best === undefined || excess(geometry) < excess(best)) best = geometry;
  }
  return best!;
}

async function arrange(
  engine: ELK,
  columns: readonly Column[],
  links: readonly Link[],
  room: Size,
): Promise<DiagramGeometry> {
  const columnOf = new Map(
    columns.flatMap((column) => column.boxes.map(({ info }) => [info.name, column])),
  );
  const order = topDownOrder([...columnOf.keys()], links);
  const runsUp = ({ kind, from, to }: Link): boolean =>
    kind !== "holds" || order.indexOf(from) > order.indexOf(to);
  // The sisters in a column share the line of the first.
  const edgeIdOf = (link: Link): string => {
    const column = columnOf.get(link.from)!;
    return column.boxes.length > 1 ? `to ${idOf(column)}` : `link ${links.indexOf(link)}`;
  };
  const edges = links.filter(({ from }) => idOf(columnOf.get(from)!) === from).map((link) => ({
    id: edgeIdOf(link),
    ...edgeFor(link, columnOf.get(link.from)!, runsUp(link)),
  }));
  const laid = await engine.layout<ElkNode>({
    id: "the diagram",
    layoutOptions: { ...LAYOUT_OPTIONS, "elk.aspectRatio": String(room.width / room.height) },
    children: columns.map(nodeFor),
    edges,
  });
  const boxes = columns.flatMap((column, index) => {
    const { x, y } = boundsOf(laid.children![index]);
    return column.boxes.map((box) => ({ ...box, x: x + box.x, y: y + box.y }));
  });
  const place = (link: Link): PlacedLink => {
    const { sections = [], labels = [] } = laid.edges!.find(({ id }) => id === edgeIdOf(link))!;
    const points = sections.flatMap((it) => [it.startPoint, ...it.bendPoints ?? [], it.endPoint]);
    if (columnOf.get(link.from)!.boxes.length > 1) {
      const box = boxes.find(({ info }) => info.name === link.from)!;
      const y = box.y + headerHeight(box) / 2;
      points.push({ x: points.at(-1)!.x, y }, { x: box.x, y });
    }
    const label = labels[0] && boundsOf(labels[0]);
    return { ...link, label, points: runsUp(link) ? points.toReversed() : points };
  };
  return { ...boundsOf(laid), boxes, links: links.map(place) };
}

/**
 * The classes, each after all that it inherits from. Every line is given to the layout in this
 * order, so it finds no ring that it might break by putting a child on top.
 */
function topDownOrder(names: readonly string[], links: readonly Link[]): string[] {
  const [seen, order] = [new Set<string>(), [] as string[]];
  const visit = (name: string): void => {
    if (seen.has(name)) return;
    seen.add(name);
    for (const { kind, from, to } of links) if (from === name && kind !== "holds") visit(to);
    order.push(name);
  };
  // Holders come first where they can, so that most of their arrows point down.
  [...links.flatMap(({ kind, from }) => kind === "holds" ? from : []), ...names].forEach(visit);
  return order;
}

function idOf({ boxes }: Column): string {
  return boxes[0].info.name;
}

function nodeFor(column: Column): ElkNode {
  const { width, height, boxes } = column;
  const id = idOf(column);
  const [port, portConstraints] = boxes.length === 1 ? [{ id: portForChildren(id) }, "FREE"] : [
    { id: portForParent(id), x: 0, y: 0, layoutOptions: { "elk.port.side": "NORTH" } },
    "FIXED_POS",
  ];
  const layoutOptions = { "elk.alignment": "TOP", "elk.portConstraints": portConstraints };
  return { id, width, height, ports: [port], layoutOptions };
}

function edgeFor(link: Link, column: Column, runsUp: boolean): Omit<ElkExtendedEdge, "id"> {
  const { kind, from, to } = link;
  if (kind === "holds") {
    const text = labelText(link);
    const labels = [{ text, width: textWidth(text) + PADDING, height: LINE_HEIGHT }];
    return { sources: [runsUp ? to : from], targets: [runsUp ? from : to], labels };
  }
  return {
    sources: [portForChildren(to)],
    targets: [column.boxes.length > 1 ? portForParent(from) : from],
    layoutOptions: { "elk.layered.priority.shortness": "5" },
  };
}

/** All of a class's children share one arrowhead, as UML draws a family. */
function portForChildren(className: string): string {
  return `children of ${className}`;
}

function portForParent(className: string): string {
  return `parent of ${className}`;
}

function boundsOf({ x = 0, y = 0, width = 0, height = 0 }: ElkShape): Spot & Size {
  return { x, y, width, height };
}
