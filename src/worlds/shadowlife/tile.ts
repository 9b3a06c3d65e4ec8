import type { Gatherer } from "./gatherer.ts";
import type { Thief } from "./thief.ts";
import type { Walker } from "./walker.ts";

/** The width and height of a tile, in the pixels of a world file. */
export const TILE_SIZE = 64;

/** What a walker finds on a tile that is not bare: one fixture, or a stack of them. */
export interface Host {
  meetGatherer(gatherer: Gatherer): void;
  meetThief(thief: Thief): void;
  /** For a walker of any other kind. */
  meetWalker(walker: Walker): void;
}
