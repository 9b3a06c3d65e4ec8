import type { ComponentType } from "preact";
import type { ScreenProps } from "../../shell/route.ts";
import type { Face } from "../face.ts";

/** A picture in a card's little scene: its name, then left, bottom and width in per cent. */
export type Prop = readonly [
  name: string,
  left: number,
  bottom: number,
  width: number,
  motion?: "hop" | "sway" | "fly",
];

/** A learner's classes that descend from any of these. */
export type Newcomers = (...ancestors: string[]) => string[];

/** A world's card on the home screen. */
export interface Card {
  readonly pitch: string;
  /** The words on its button. */
  readonly action: string;
  readonly sky: readonly [top: string, horizon: string];
  readonly ground: string;
  readonly props: readonly Prop[];
}

export interface Workshop {
  /** Code to start from, by name. The workshop opens with the first. */
  readonly starters: Readonly<Record<string, string>>;
  /** A learner's class that descends from one of these belongs in this world. */
  readonly families: readonly string[];
  /** The world's own kinds that descend from this one can be placed by hand. */
  readonly placeable: string;
  /** Settings for its recipe, with which a learner's classes are on show from the first frame. */
  settingsFor(newcomers: Newcomers): unknown;
}

/** All that the app knows of one world. Every page loads this, so anything heavy is on demand. */
export interface WorldEntry {
  readonly title: string;
  /** Its name where there is little room. */
  readonly tab: string;
  /** How far apart its places are, in its own `x` and `y`. Left out: 1. */
  readonly tileSize?: number;
  readonly card: Card;
  /** Pictures for the cards of the lessons that begin in it. */
  readonly mascots: readonly string[];
  readonly workshop: Workshop;
  /** Left out: the general scene, and plain words. */
  readonly loadFace?: () => Promise<{ face: Face }>;
  /** Left out: a screen that plays it with its recipe's usual settings. */
  readonly loadScreen?: () => Promise<{ Screen: ComponentType<ScreenProps> }>;
}
