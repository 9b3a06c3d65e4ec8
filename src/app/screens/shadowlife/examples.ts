import adder from "../../../../assets/worlds/adder.csv" with { type: "text" };
import doubler from "../../../../assets/worlds/doubler.csv" with { type: "text" };
import heist from "../../../../assets/worlds/heist.csv" with { type: "text" };
import multiplier from "../../../../assets/worlds/multiplier.csv" with { type: "text" };
import orchard from "../../../../assets/worlds/orchard.csv" with { type: "text" };
import runaway from "../../../../assets/worlds/runaway.csv" with { type: "text" };

/** A world that comes with Heirloom. */
export interface Example {
  readonly id: string;
  readonly title: string;
  readonly story: string;
  readonly file: string;
}

export const EXAMPLES: readonly Example[] = [
  {
    id: "heist",
    title: "The heist",
    story: "A gatherer fills the stockpile while a thief carries it off, one fruit a lap.",
    file: heist,
  },
  {
    id: "orchard",
    title: "The orchard",
    story: "Gatherers shuttle between trees and stockpiles. Once a tree is bare they walk past it.",
    file: orchard,
  },
  {
    id: "adder",
    title: "Adder: 4 + 3",
    story: "Each row of gatherers is a number, and each gatherer brings one fruit. Add some more.",
    file: adder,
  },
  {
    id: "multiplier",
    title: "Multiplier: 4 × 3",
    story: "Four thieves each hoard a fruit a lap, until the gatherer scares them off. " +
      "It starts three laps away, and a lap is four tiles.",
    file: multiplier,
  },
  {
    id: "doubler",
    title: "Doubler: 2 × 2 × 2",
    story: "Every pool doubles the gatherers, and each of them delivers one fruit.",
    file: doubler,
  },
  {
    id: "runaway",
    title: "Runaway",
    story: "Signs send every newborn back to the pool. The run stops at a million walkers.",
    file: runaway,
  },
];
