import { COLUMNS, LANES } from "../../worlds/lawn/measures.ts";
import { type Area, CELL } from "../geometry.ts";

// The top left corner of the lawn is the scene's 0, 0.
export const LAWN_WIDTH = COLUMNS * CELL;
export const LAWN_HEIGHT = LANES * CELL;
/** How far below the middle of its cell a unit's feet are. */
export const FOOTING = CELL * 0.36;

export const WHOLE_GARDEN: Area = { x: -190, y: -100, width: 1240, height: 625 };
/** On a small screen the cells get most of the room, with just the front of the house in view. */
export const LAWN_ALONE: Area = { x: -150, y: -60, width: 1100, height: 580 };
