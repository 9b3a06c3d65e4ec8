import { escapeMarkup } from "../escape_markup.ts";
import type { MemberInfo } from "../source_index.ts";
import type { PlacedBox } from "./columns.ts";
import type { DiagramGeometry, PlacedLink } from "./geometry.ts";
import {
  compartmentHeight,
  FONT_SIZE,
  hasCompartments,
  headerHeight,
  INDENT,
  LINE_HEIGHT,
  NAME_FONT_SIZE,
  PADDING,
} from "./measures.ts";
import { labelText, rowsOf, stereotypeOf, titleOf } from "./notation.ts";

const INK = "#2b2238";
const PAPER = "#ffffff";
const ABSTRACT_HEADER = "#ece2ff";
const CONCRETE_HEADER = "#dff2dc";
const FONT = "Menlo, Consolas, 'DejaVu Sans Mono', monospace";
/** From the top of a line of text down to where its letters stand. */
const BASELINE = 13;

const STROKE = `stroke="${INK}" stroke-width="1.5"`;
const { round } = Math;

const MARKERS = `<defs>
<marker id="uml-triangle" viewBox="0 0 16 16" refX="15" refY="8" markerWidth="16" markerHeight="16" markerUnits="userSpaceOnUse" orient="auto"><path class="uml-paper uml-edge" d="M1 1 15 8 1 15z" fill="${PAPER}" ${STROKE}/></marker>
<marker id="uml-arrow" viewBox="0 0 12 12" refX="11" refY="6" markerWidth="12" markerHeight="12" markerUnits="userSpaceOnUse" orient="auto"><path class="uml-edge" d="M1 1 11 6 1 11" fill="none" ${STROKE}/></marker>
</defs>`;

/** A laid-out diagram as an SVG picture. Its classes let a page recolour it. */
export function toSvg({ width, height, boxes, links }: DiagramGeometry): string {
  const size = `width="${round(width)}" height="${round(height)}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${round(width)} ${
      round(height)
    }" ${size} ` +
    `font-family="${FONT}" font-size="${FONT_SIZE}" fill="${INK}">`,
    MARKERS,
    `<rect class="uml-paper" ${size} fill="${PAPER}"/>`,
    ...links.map(drawLine),
    ...links.flatMap(drawLabel),
    ...boxes.map(drawBox),
    "</svg>",
  ].join("\n");
}

function drawLine({ kind, points }: PlacedLink): string {
  const path = points.map(({ x, y }) => `${round(x)},${round(y)}`).join(" ");
  const marker = kind === "holds" ? "uml-arrow" : "uml-triangle";
  const dashes = kind === "implements" ? ` stroke-dasharray="7 5"` : "";
  return `<polyline class="uml-edge" points="${path}" fill="none" ${STROKE} ` +
    `stroke-linejoin="round"${dashes} marker-end="url(#${marker})"/>`;
}

function drawLabel(link: PlacedLink): string[] {
  return link.label ? [text(labelText(link), link.label.x + PADDING / 2, link.label.y, "")] : [];
}

function drawBox(box: PlacedBox): string {
  const { info, attributes, operations, x, y, width, height } = box;
  const stereotype = stereotypeOf(info);
  const header = headerHeight(box);
  const centred = ` text-anchor="middle"`;
  const nameStyle = `${centred} font-size="${NAME_FONT_SIZE}" font-weight="bold"${
    italics(info.isAbstract)
  }`;
  return [
    `<g class="uml-class${stereotype ? " uml-abstract" : ""}" data-class="${
      escapeMarkup(info.name)
    }" ` +
    `transform="translate(${round(x)} ${round(y)})">`,
    `<rect class="uml-paper" width="${width}" height="${height}" fill="${PAPER}"/>`,
    `<rect class="uml-header" width="${width}" height="${header}" fill="${
      stereotype ? ABSTRACT_HEADER : CONCRETE_HEADER
    }"/>`,
    ...(stereotype ? [text(`«${stereotype}»`, width / 2, PADDING / 2, centred)] : []),
    text(titleOf(info), width / 2, header - LINE_HEIGHT - PADDING * 0.7, nameStyle),
    ...(hasCompartments(box) ? drawCompartment(attributes, header, width) : []),
    ...(hasCompartments(box)
      ? drawCompartment(operations, header + compartmentHeight(attributes), width)
      : []),
    `<rect class="uml-edge uml-frame" width="${width}" height="${height}" fill="none" ${STROKE}/>`,
    "</g>",
  ].join("\n");
}

function drawCompartment(members: readonly MemberInfo[], top: number, width: number): string[] {
  const rows = members.flatMap((member) => {
    const style = italics(member.isAbstract) +
      (member.isStatic ? ` text-decoration="underline"` : "");
    return rowsOf(member).map((words, index) => ({ words, style, indent: index > 0 ? INDENT : 0 }));
  });
  return [
    `<path class="uml-edge" d="M0 ${top}h${width}" stroke="${INK}"/>`,
    ...rows.map(({ words, style, indent }, index) =>
      text(words, PADDING + indent, top + PADDING / 2 + index * LINE_HEIGHT, style)
    ),
  ];
}

function text(words: string, x: number, top: number, style: string): string {
  return `<text x="${round(x)}" y="${round(top + BASELINE)}"${style}>${escapeMarkup(words)}</text>`;
}

function italics(isAbstract: boolean): string {
  return isAbstract ? ` font-style="italic"` : "";
}
