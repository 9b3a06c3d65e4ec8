import type { Actor } from "../../core/actor.ts";
import type { ShadowLife } from "../../worlds/shadowlife/shadow_life.ts";
import { shadowLifeLooks } from "../../worlds/shadowlife/appearance.ts";

/** Describes a world tick by tick, in lines that `diff` can compare with a student's. */
export class Trace {
  private readonly holders: Actor[];

  constructor(private readonly world: ShadowLife) {
    this.holders = world.population.filter((actor) => shadowLifeLooks(actor).fruit !== undefined);
  }

  /** The walkers in the order in which they act, then the trees and piles in file order. */
  get lines(): string[] {
    const start = ({ constructor, x, y }: Actor): string =>
      `${this.world.ticks} ${constructor.name} ${x},${y}`;
    return [
      ...this.world.walkers.map((walker) => `${start(walker)} ${stateOf(walker)}`),
      ...this.holders.map((holder) => `${start(holder)} ${shadowLifeLooks(holder).fruit}`),
    ];
  }
}

function stateOf(walker: Actor): string {
  const { heading, active, carrying, consuming } = shadowLifeLooks(walker);
  const words = [heading, active ? "active" : "resting", carrying ? "carrying" : "empty"];
  return (consuming ? [...words, "consuming"] : words).join(" ");
}
