// Places are in cells. A plant stands on a whole x, and y is always the number of a lane.
export const LANES = 5;
export const COLUMNS = 9;

/** Where zombies come in, just out of range. */
export const GATE_X = 9.6;
/** Plants cannot see past this, and shots fall here. */
export const RANGE_X = 9;
/** A zombie that gets this far has crossed the left edge. */
export const DOORSTEP_X = -0.7;

export const TICKS_PER_SECOND = 20;

/** So many seconds, in ticks. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

export function isLane(y: number): boolean {
  return Number.isInteger(y) && y >= 0 && y < LANES;
}

export function isCell(x: number, y: number): boolean {
  return Number.isInteger(x) && x >= 0 && x < COLUMNS && isLane(y);
}

/** A lane and the lanes beside it, with that lane first. */
export function lanesAround(lane: number): number[] {
  return [lane, lane - 1, lane + 1].filter(isLane);
}
