// A saved game, as docs/formats.md describes it. Its names are the format's own, and never change.
import type { Reply, SavedGame } from "../../worlds/lawn/status.ts";

export const VERSION = 2;

export const TACTIC_NAMES = ["march", "rally", "rampage"] as const;
export type TacticName = typeof TACTIC_NAMES[number];

/** What has happened to an actor. Whatever is left out is as its class makes it. */
export interface ActorState {
  readonly health?: number;
  /** Ticks left of a chill. */
  readonly chill?: number;
  /** Ticks until a plant next shoots or shines. */
  readonly rest?: number;
  /** A zombie's x before its last turn. */
  readonly previousX?: number;
  /** Ticks until its next bite. */
  readonly chewing?: number;
  readonly bites?: number;
  readonly armour?: number;
  readonly leapt?: boolean;
  /** Cells walked since it last changed lane. */
  readonly drift?: number;
  readonly tactic?: TacticName;
  /** Ticks since the boss began to rally. */
  readonly rallied?: number;
  /** Ticks since a sun appeared. */
  readonly age?: number;
  /** A shot's, in quarter turns from up. */
  readonly heading?: number;
  /** Where its stream of random numbers has got to, if it has begun one. */
  readonly luck?: number;
}

export type OwnFields = Readonly<Record<string, number | boolean | string>>;

export interface SavedActor {
  readonly id: number;
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly state: ActorState;
  /** What has changed in the fields that a learner's class adds, by their names. */
  readonly own?: OwnFields;
}

export interface CurrentSave extends SavedGame {
  readonly version: typeof VERSION;
  /** Oldest first, which is the order in which they act. */
  readonly actors: readonly SavedActor[];
  /** The highest id given out so far. */
  readonly lastId: number;
  readonly autoCollect: boolean;
  readonly reply: Reply;
}
