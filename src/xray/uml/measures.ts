import type { MemberInfo } from "../source_index.ts";
import type { Box } from "./diagram.ts";
import { rowsOf, stereotypeOf, titleOf } from "./notation.ts";

export const FONT_SIZE = 14;
export const NAME_FONT_SIZE = 15;
export const LINE_HEIGHT = 17;
export const PADDING = 7;
/** How far in the further rows of a signature start. */
export const INDENT = 16;
/** In a monospaced font, a character is at most this many ems wide. */
const CHARACTER_WIDTH = 0.61;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function sizeOf(box: Box): Size {
  const { info, attributes, operations } = box;
  const rowWidths = [...attributes, ...operations].flatMap((member) =>
    rowsOf(member).map((row, index) => textWidth(row) + (index > 0 ? INDENT : 0))
  );
  const headerWidths = [
    textWidth(titleOf(info), NAME_FONT_SIZE),
    textWidth(`«${stereotypeOf(info) ?? ""}»`),
  ];
  const body = compartmentHeight(attributes) + compartmentHeight(operations);
  return {
    width: Math.max(...headerWidths, ...rowWidths) + 2 * PADDING,
    height: headerHeight(box) + (hasCompartments(box) ? body : 0),
  };
}

export function headerHeight(box: Box): number {
  return (stereotypeOf(box.info) ? 2 : 1) * LINE_HEIGHT + Math.ceil(1.5 * PADDING);
}

export function compartmentHeight(members: readonly MemberInfo[]): number {
  return members.flatMap(rowsOf).length * LINE_HEIGHT + PADDING;
}

export function hasCompartments(box: Box): boolean {
  return box.attributes.length + box.operations.length > 0;
}

export function textWidth(text: string, fontSize: number = FONT_SIZE): number {
  return Math.ceil(text.length * fontSize * CHARACTER_WIDTH);
}
