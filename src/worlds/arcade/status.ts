import type { Edges } from "../../core/collision/edges.ts";
import type { GridStatus } from "../../core/grid_world.ts";
import type { Key } from "./keys.ts";

/** What a player does. It takes effect between two ticks, and is kept so that a game can be replayed. */
export type GameCommand =
  | { readonly type: "press" | "release"; readonly key: Key }
  | { readonly type: "point" | "click"; readonly x: number; readonly y: number }
  | { readonly type: "lift" }
  /** A click on one sprite, such as a button. */
  | { readonly type: "choose"; readonly id: number };

export interface Ending {
  readonly isWon: boolean;
  readonly message: string;
}

/** The part of a game that is on the screen: its top left square, and its size in squares. */
export interface CameraStatus extends GridStatus {
  readonly x: number;
  readonly y: number;
  /** How often each effect has been asked for, so that a scene notices a new one. */
  readonly shakes: number;
  readonly flashes: number;
}

export interface GameStatus extends GridStatus {
  /** Left out if the whole game is on the screen. */
  readonly camera?: CameraStatus;
  readonly background: string;
  /** If it is left out, the edges are walls. */
  readonly edges?: Edges;
  readonly score: number;
  /** Counted from 1. It is 0 in a game without levels. */
  readonly level: number;
  readonly levels: number;
  readonly ending?: Ending;
  readonly keysAsked: readonly Key[];
  readonly keysHeld: readonly Key[];
  readonly isPointerDown: boolean;
}

/** The part of a game that is on the screen, whether or not it has a camera. */
export function viewOf({ camera, width, height }: GameStatus): CameraStatus {
  return camera ?? { x: 0, y: 0, width, height, shakes: 0, flashes: 0 };
}
