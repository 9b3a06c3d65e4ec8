import type { Actor } from "../../core/actor.ts";
import { InputError } from "../../core/input_error.ts";
import { World } from "../../core/world.ts";
import type { Creature } from "./creature.ts";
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
export class Forest extends World<ForestStatus> {
  private readonly squares: (Creature | undefined)[];

  constructor(
    seed: number,
    readonly width: number,
    readonly height: number,
    readonly rules: ForestRules = CLASSIC_RULES,
  ) {
    super(seed);
    this.squares = new Array(width * height).fill(undefined);
  }

  override get status(): ForestStatus {
    return { width: this.width, height: this.height, picture: this.picture, census: this.census };
  }

  get picture(): string[] {
    return Array.from({ length: this.height }, (_, y) => {
      const row = this.squares.slice(y * this.width, (y + 1) * this.width);
      return row.map((creature) => creature?.letter ?? EMPTY).join("");
    });
  }

  get census(): Record<string, number> {
    const counts: Record<string, number> = {};
    for (const { constructor: { name } } of this.population) counts[name] = (counts[name] ?? 0) + 1;
    return counts;
  }

  contains(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }

  creatureAt(x: number, y: number): Creature | undefined {
    return this.contains(x, y) ? this.squares[this.indexOf(x, y)] : undefined;
  }

  /** Whether that is a square of the forest with nobody on it. */
  isFree(x: number, y: number): boolean {
    return this.contains(x, y) && this.squares[this.indexOf(x, y)] === undefined;
  }

  /** The column reached by stepping off one side and in at the other. */
  wrapX(x: number): number {
    return wrap(x, this.width);
  }

  /** The row reached by stepping off the top or bottom and in at the other. */
  wrapY(y: number): number {
    return wrap(y, this.height);
  }

  /**
   * Keeps the grid in step with a creature that is about to move.
   * @internal
   */
  relocate(creature: Creature, x: number, y: number): void {
    if (!creature.isInWorld) return;
    this.requireFree(x, y);
    this.squares[this.indexOf(creature.x, creature.y)] = undefined;
    this.squares[this.indexOf(x, y)] = creature;
  }

  /** The one thing that a player can ask of a forest: to empty a square. */
  override obey(command: unknown): void {
    const { x, y } = command as { x: number; y: number };
    this.creatureAt(x, y)?.remove();
  }

  override release(actor: Actor): void {
    super.release(actor);
    this.squares[this.indexOf(actor.x, actor.y)] = undefined;
  }

  protected override admit(actor: Actor): void {
    this.requireFree(actor.x, actor.y);
    this.squares[this.indexOf(actor.x, actor.y)] = actor as Creature;
  }

  protected override actorsToShow(): Actor[] {
    return this.squares.length > MAX_DETAILED_SQUARES ? [] : super.actorsToShow();
  }

  private requireFree(x: number, y: number): void {
    if (Number.isInteger(x) && Number.isInteger(y) && this.isFree(x, y)) return;
    const cause = this.creatureAt(x, y) ? "is taken" : "is not in the forest";
    throw new InputError(`Square ${x}, ${y} ${cause}.`);
  }

  private indexOf(x: number, y: number): number {
    return y * this.width + x;
  }
}

function wrap(position: number, size: number): number {
  return position >= 0 && position < size ? position : ((position % size) + size) % size;
}
