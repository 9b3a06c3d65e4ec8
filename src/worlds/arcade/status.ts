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

export interface GameStatus extends GridStatus {
  readonly background: string;
  readonly score: number;
  /** Counted from 1. It is 0 in a game without levels. */
  readonly level: number;
  readonly levels: number;
  readonly ending?: Ending;
  readonly keysAsked: readonly Key[];
  readonly keysHeld: readonly Key[];
  readonly isPointerDown: boolean;
}
