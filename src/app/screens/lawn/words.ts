import type { Point } from "../../../scenes/geometry.ts";
import { ENDLESS } from "../../../worlds/lawn/levels.ts";
import { LEVELS } from "../../../worlds/lawn/levels.ts";
import { COLUMNS, TICKS_PER_SECOND } from "../../../worlds/lawn/measures.ts";
import type { WavesStatus } from "../../../worlds/lawn/status.ts";
import { clockText } from "../../shell/clock_text.ts";

export function minutesAndSeconds(ticks: number): string {
  return clockText(ticks / TICKS_PER_SECOND);
}

/** Players count lanes and columns from 1. */
export function placeName({ x, y }: Point): string {
  return `lane ${y + 1}, column ${Math.max(1, Math.min(COLUMNS, Math.round(x) + 1))}`;
}

export function waveName({ begun, total }: WavesStatus): string {
  if (begun === 0) return "Get ready";
  return total === undefined ? `Wave ${begun}` : `Wave ${begun} of ${total}`;
}

export function levelName(level: number): string {
  const { title } = LEVELS[level - 1];
  return level === ENDLESS ? title : `Level ${level}: ${title}`;
}
