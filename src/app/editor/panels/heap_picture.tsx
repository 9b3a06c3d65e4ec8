import type { JSX } from "preact";
import type { Point } from "../../../scenes/geometry.ts";
import type { Heap } from "../../../xray/heap.ts";
import type { Hierarchy } from "../../../xray/hierarchy.ts";
import {
  arrowFrom,
  type HeapBox,
  type HeapGeometry,
  layOutHeap,
  PADDING,
  ROW_HEIGHT,
} from "./heap_geometry.ts";

const DOT_RADIUS = 4;

/** Variables and objects as boxes, with an arrow for each reference. Two arrows to one box are two names for one object. */
export function HeapPicture(
  { heap, hierarchy }: { heap: Heap; hierarchy: Hierarchy },
): JSX.Element {
  const layout = layOutHeap(heap, hierarchy);
  const { scopes, objects, width, height } = layout;
  if (scopes.length === 0) return <p class="heap faint">There are no variables yet.</p>;
  return (
    <div class="heap" role="region" aria-label="Variables and objects" tabIndex={0}>
      <svg {...{ width, height }} role="img" aria-label={inWords(layout)}>
        <marker
          id="heap-head"
          viewBox="0 0 8 8"
          refX="7"
          refY="4"
          markerWidth="5"
          markerHeight="5"
          orient="auto"
        >
          <path d="M0 0 8 4 0 8z" />
        </marker>
        {scopes.map((box, at) => <Box key={at} box={box} kind="heap-scope" />)}
        {objects.map((box, at) => <Box key={at} box={box} kind="heap-object" />)}
        {[...scopes, ...objects].flatMap((box, at) =>
          box.rows.map(({ name, target }, row) =>
            target !== undefined && (
              <g key={`${at} ${row}`} class="heap-arrow" data-from={name} data-to={target}>
                <circle cx={dotOf(box, row).x} cy={dotOf(box, row).y} r={DOT_RADIUS} />
                <path
                  d={arrowFrom(dotOf(box, row), objects[target])}
                  marker-end="url(#heap-head)"
                />
              </g>
            )
          )
        )}
      </svg>
    </div>
  );
}

function Box(
  { box: { x, y, width, height, title, rows }, kind }: { box: HeapBox; kind: string },
): JSX.Element {
  return (
    <g class={kind} transform={`translate(${x} ${y})`}>
      <rect {...{ width, height }} rx={PADDING} />
      <text class="heap-title" x={PADDING} y={ROW_HEIGHT / 2}>{title}</text>
      {rows.map(({ name, text }, row) => (
        <g key={row} transform={`translate(0 ${middleOf(row)})`}>
          <text x={PADDING}>{name}</text>
          <text class="heap-value" x={width - PADDING}>{text}</text>
        </g>
      ))}
    </g>
  );
}

function middleOf(row: number): number {
  return (row + 1.5) * ROW_HEIGHT;
}

function dotOf({ x, y, width }: HeapBox, row: number): Point {
  return { x: x + width - PADDING - DOT_RADIUS, y: y + middleOf(row) };
}

function inWords({ scopes, objects }: HeapGeometry): string {
  const describe = (heading: string, { rows }: HeapBox): string =>
    `${heading}: ${
      rows.map(({ name, text, target }) =>
        `${name} is ${target === undefined ? text : `object ${target + 1}`}`
      ).join(", ")
    }.`;
  return [
    ...scopes.map((box) => describe(box.title, box)),
    ...objects.map((box, at) => describe(`Object ${at + 1}, ${box.title}`, box)),
  ].join(" ");
}
