import type { Actor } from "../../core/actor.ts";
import { GridWorld } from "../../core/grid_world.ts";
import { InputError } from "../../core/input_error.ts";
import { Creature } from "./creature.ts";
import { CLASSIC_RULES, type ForestRules } from "./rules.ts";

/** An empty square in a picture. */
export const EMPTY = ".";

/** Past this many squares a creature is a few pixels wide, so frames carry the picture alone. */
export const MAX_DETAILED_SQUARES = 10_000;

export interface ForestStatus {
  readonly width: number;
  readonly height: number;
  /** One line of letters for each row. */
  readonly picture: readonly string[];
  /** How many creatures there are of each class. */
  readonly census: Readonly<Record<string, number>>;
}

/** A grid of squares, each empty or holding one creature. */
export class Forest extends GridWorld<Creature, ForestStatus> {
  constructor(
    seed: number,
    width: number,
    height: number,
    readonly rules: ForestRules = CLASSIC_RULES,
  ) {
    super(seed, width, height, Creature, "forest");
  }

  override get status(): ForestStatus {
    return { width: this.width, height: this.height, picture: this.picture, census: this.census };
  }

  get picture(): string[] {
    const rows = Array.from({ length: this.height }, () => new Array(this.width).fill(EMPTY));
    for (const creature of this.population as Creature[]) {
      if (this.contains(creature.x, creature.y)) rows[creature.y][creature.x] = creature.letter;
    }
    return rows.map((letters) => letters.join(""));
  }

  get census(): Record<string, number> {
    const counts: Record<string, number> = {};
    for (const creature of this.population) {
      const kind = creature.constructor.name;
      counts[kind] = (counts[kind] ?? 0) + 1;
    }
    return counts;
  }

  creatureAt(x: number, y: number): Creature | undefined {
    return this.squares.at(x, y);
  }

  /** The one thing that a player can ask of a forest: to empty a square. */
  override obey(command: unknown): void {
    const { x, y } = (command ?? {}) as { x?: number; y?: number };
    if (x === undefined || y === undefined) {
      throw new InputError("A command to the forest needs the x and y of a square to empty.");
    }
    this.creatureAt(x, y)?.remove();
  }

  protected override engineActorsToShow(): Actor[] {
    return this.width * this.height > MAX_DETAILED_SQUARES ? [] : super.engineActorsToShow();
  }
}
