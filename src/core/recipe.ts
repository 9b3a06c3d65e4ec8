import type { Actor } from "./actor.ts";
import type { World } from "./world.ts";

/** A class that `new` can make with no arguments, such as `Red`. */
export type Kind<Made extends Actor = Actor> = new () => Made;

/** A class with all its descendants. It may be abstract, such as `Creature`. */
export type Family<Member extends Actor = Actor> = abstract new (...args: never[]) => Member;

/** How to make one of the worlds from plain data. */
export interface Recipe<Settings = unknown> {
  /** Its own kinds of actor. */
  readonly kinds: readonly Kind[];

  /**
   * Makes the world, or throws an `InputError` that says what is wrong with the settings.
   * `guests` are a learner's classes, which take part like the world's own.
   */
  create(seed: number, settings: Settings, guests: readonly Kind[]): World;

  /** Whether an actor belongs in this kind of world. */
  accepts(actor: Actor): boolean;
}

/** The classes that a roster module exports, by name, so that no bundler can change the order. */
export function kindsIn<Made extends Actor>(roster: Record<string, Kind<Made>>): Kind<Made>[] {
  return Object.keys(roster).sort().map((name) => roster[name]);
}
