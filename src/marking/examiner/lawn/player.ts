import type { Actor } from "../../../core/actor.ts";
import type { Kind } from "../../../core/recipe.ts";
import { type Game, GAME_TICKS_PER_SECOND } from "../../../worlds/arcade/game.ts";
import type { Candidate } from "../candidate.ts";

/** Where the brief puts things, in squares. */
export const FIELD = { firstColumn: 2, lastColumn: 10, firstLane: 1, lastLane: 5 };
/** A label or a plant may take this long to catch up with a click. */
export const SETTLING_TICKS = 3;
const NUMBER = /\d[\d,]*/;

/** A button with a price on it. */
export interface Offer {
  readonly button: Actor;
  readonly text: string;
  readonly cost: number;
}

/** Plays a student's game as a player does: by its buttons, its labels and what can be seen. */
export class Player {
  readonly game: Game;

  constructor(private readonly candidate: Candidate, seed = 1) {
    const games = [...candidate.classes]
      .filter(([, { type, isAbstract }]) =>
        !isAbstract && (type as Kind).prototype instanceof (candidate.ours.Game as Kind)
      );
    if (games.length === 0) throw new Error("There is no class that extends `Game` yet.");
    this.game = candidate.open({ className: games.at(-1)![0], numbers: [seed], cast: [] });
    this.settle();
  }

  get offers(): Offer[] {
    return this.game.population.filter(({ looks }) =>
      looks.isButton && NUMBER.test(String(looks.text))
    )
      .map((button) => ({
        button,
        text: String(button.looks.text),
        cost: numberIn(String(button.looks.text)),
      }));
  }

  get sunLabel(): string {
    const label = this.game.population.map(({ looks }) => looks.isButton ? "" : String(looks.text))
      .find((text) => /sun/i.test(text) && NUMBER.test(text));
    if (label === undefined) throw new Error("No label says “Sun” and an amount.");
    return label;
  }

  get sun(): number {
    return numberIn(this.sunLabel);
  }

  /** Everyone but labels and buttons. */
  get units(): Actor[] {
    return this.game.population.filter((it) =>
      !(it instanceof (this.candidate.ours.Label as Kind))
    );
  }

  /** Plays on, and gives whoever came meanwhile. `watch` is called after each tick. */
  wait(seconds: number, watch?: (arrivals: Actor[]) => void): Actor[] {
    const arrived: Actor[] = [];
    let lastId = this.game.population.at(-1)?.id ?? 0;
    for (let tick = 0; tick < seconds * GAME_TICKS_PER_SECOND && !this.game.isOver; tick++) {
      this.candidate.tick(this.game);
      const arrivals = (this.game.population.at(-1)?.id ?? 0) > lastId
        ? this.units.filter(({ id }) => id > lastId)
        : [];
      lastId = arrivals.at(-1)?.id ?? lastId;
      arrived.push(...arrivals);
      watch?.(arrivals);
    }
    return arrived;
  }

  settle(): Actor[] {
    return this.wait(SETTLING_TICKS / GAME_TICKS_PER_SECOND);
  }

  /** Gives whoever came, other than from the right. */
  click(x: number, y: number): Actor[] {
    this.game.obey({ type: "click", x, y });
    const arrived = this.settle();
    this.game.obey({ type: "lift" });
    return arrived.filter((it) => !isAtTheGate(it));
  }

  /** Presses a button, and then clicks a spot. Gives whoever came of either. */
  buy(offer: number, x: number, y: number): Actor[] {
    const { button } = this.offers[offer] ?? {};
    if (button === undefined) throw new Error("There is no button with a cost on it yet.");
    this.game.obey({ type: "choose", id: button.id });
    return [...this.settle().filter((it) => !isAtTheGate(it)), ...this.click(x, y)];
  }
}

/** Whether it stands where zombies come in. */
export function isAtTheGate({ x }: Actor): boolean {
  return x > FIELD.lastColumn + 0.5;
}

/** Every cell, column by column from the house. */
export function cells(): { x: number; y: number }[] {
  const all = [];
  for (let x = FIELD.firstColumn; x <= FIELD.lastColumn; x++) {
    for (let y = FIELD.firstLane; y <= FIELD.lastLane; y++) all.push({ x, y });
  }
  return all;
}

function numberIn(text: string): number {
  return Number(NUMBER.exec(text)![0].replaceAll(",", ""));
}
