import type { WorldName } from "../library/recipes.ts";
import type { GuestProgram, OwnWorld } from "../xray/source_index.ts";

/** Stands for a learner's world that descends from none of ours. */
export const OWN_WORLD = "own";
/** Stands for one that descends from `Game`. It is also the home of the kit's classes. */
export const OWN_GAME = "arcade";

/** An object of some class, at a place. */
export interface Placement {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
}

/** An argument of a call made by hand. */
export type Argument =
  | number
  | string
  | boolean
  | { readonly actor: number }
  | { readonly direction: string };

/** Something done to a world from outside. Anything but `play` marks the run as altered. */
export type Command =
  | { readonly type: "play"; readonly move: unknown }
  | ({ readonly type: "create" } & Placement)
  | {
    readonly type: "call";
    readonly actor: number;
    readonly method: string;
    readonly args: readonly Argument[];
  };

/** A command, and how many ticks had passed when it was given. */
export interface TimedCommand {
  readonly tick: number;
  readonly command: Command;
}

/** Everything that decides a run. The same spec gives the same frames anywhere. */
export interface RunSpec {
  readonly world: WorldName | typeof OWN_WORLD | typeof OWN_GAME;
  /** A learner's world to run. `world` is then the one of ours that it descends from, if any. */
  readonly ownWorld?: OwnWorld;
  readonly seed: number;
  /** What the world's recipe takes. */
  readonly settings?: unknown;
  /** Actors to add before the first tick. */
  readonly cast?: readonly Placement[];
  /** Commands to replay as their ticks come. */
  readonly history?: readonly TimedCommand[];
  /** A command given in the past leaves the later ones standing, instead of replacing them. */
  readonly keepsLaterCommands?: boolean;
  /** An override to switch off, such as `Yellow.move`. */
  readonly without?: string;
  /** A learner's classes. A run with these goes in the sandbox. */
  readonly program?: GuestProgram;
  /** The addresses of a project's pictures, by name. They decide only how the run looks. */
  readonly pictures?: Readonly<Record<string, string>>;
}
