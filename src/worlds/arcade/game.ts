import type { Actor } from "../../core/actor.ts";
import { InputError } from "../../core/input_error.ts";
import { requireFamily, requirePlace } from "../../core/misuse.ts";
import { NearMap } from "../../core/near_map.ts";
import type { Family } from "../../core/recipe.ts";
import { withCommas } from "../../core/with_commas.ts";
import { World } from "../../core/world.ts";
import { Keys } from "./keys.ts";
import type { Layout } from "./layout.ts";
import { Pointer } from "./pointer.ts";
import { Sprite } from "./sprite.ts";
import type { Ending, GameCommand, GameStatus } from "./status.ts";

export const GAME_TICKS_PER_SECOND = 60;
const MAX_SPRITES = 20_000;
const MAX_SIDE = 500;

/** What happens at an edge: a sprite stops, comes in at the other side, or goes on out of sight. */
export type Edges = "walls" | "wrap" | "open";

/** A world that is played, at 60 ticks a second. Square 0, 0 is at the top left. */
export abstract class Game extends World<GameStatus> {
  /** The name of a picture. Left empty, it is the one named after the game's class, or a meadow. */
  background = "";
  edges: Edges = "walls";
  score = 0;
  /** Counted from 1, once `playLevels` has been called. */
  level = 0;
  readonly keys: Keys = new Keys();
  readonly pointer: Pointer;
  /** @internal */
  readonly map: NearMap<Sprite>;
  /** @internal */
  readonly capacity: number = MAX_SPRITES;
  private layouts: readonly Layout[] = [];
  private ending: Ending | undefined;
  private clicked: Sprite[] = [];

  constructor(seed: number, readonly width: number = 16, readonly height: number = 12) {
    super(seed);
    if (![width, height].every((side) => side >= 1 && side <= MAX_SIDE)) {
      throw new InputError(
        `A game is 1 to ${MAX_SIDE} squares each way, not ${width} by ${height}.`,
      );
    }
    this.map = new NearMap(width, height);
    this.pointer = new Pointer((width - 1) / 2, (height - 1) / 2);
  }

  override get isOver(): boolean {
    return this.ending !== undefined;
  }

  get isWon(): boolean {
    return this.ending?.isWon === true;
  }

  override get status(): GameStatus {
    const { width, height, background, score, level, ending } = this;
    return {
      ...{ width, height, background, score, level, ending },
      levels: this.layouts.length,
      keysAsked: [...this.keys.asked],
      keysHeld: [...this.keys.held],
      isPointerDown: this.pointer.isDown,
    };
  }

  /** Everyone of a class or its subclasses, oldest first. */
  all<Found extends Sprite>(family: Family<Found>): Found[] {
    return this.population.filter((actor): actor is Found => actor instanceof family);
  }

  win(message: string = "You win!"): void {
    this.ending ??= { isWon: true, message };
  }

  lose(message: string = "Game over"): void {
    this.ending ??= { isWon: false, message };
  }

  /** Clears the game and lays out the next level. After the last one, the game is won. */
  nextLevel(): void {
    const layout = this.layouts[this.level];
    if (layout === undefined) return this.win();
    this.level++;
    for (const actor of this.population) actor.remove();
    this.background = layout.background ?? this.background;
    for (const [kind, x, y] of layout.sprites) this.add(new kind(), x, y);
    this.onLevel();
  }

  /** Plays so many ticks at once, as a test does. */
  play(ticks: number): void {
    for (let tick = 0; tick < ticks; tick++) this.tick();
  }

  /** Clicks a spot, as a player or a test does. Whoever is there hears of it in the next tick. */
  click(x: number, y: number): void {
    Object.assign(this.pointer, { x, y, wasClicked: true });
    this.clicked.push(...this.map.covering(Sprite, x, y));
  }

  /** @internal */
  override obey(request: unknown): void {
    const command = request as GameCommand;
    switch (command.type) {
      case "press":
        return this.keys.press(command.key);
      case "release":
        return this.keys.release(command.key);
      case "point":
        return void Object.assign(this.pointer, { x: command.x, y: command.y });
      case "click":
        this.pointer.isDown = true;
        return this.click(command.x, command.y);
      case "lift":
        return void (this.pointer.isDown = false);
      case "choose":
        return void this.clicked.push(...this.all(Sprite).filter(({ id }) => id === command.id));
    }
  }

  /** Whether a sprite could stand at a place: inside any walls, and clear of all that is solid. */
  hasRoomFor(sprite: Sprite, x: number, y: number): boolean {
    const isInside = x >= 0 && y >= 0 && x <= this.width - 1 && y <= this.height - 1;
    if (this.edges === "walls" && !isInside) return false;
    return !this.map.blocks(Sprite, sprite, this.fit(x, this.width), this.fit(y, this.height));
  }

  /**
   * Moves a sprite as near to a place as it can get, and says whether it got all the way.
   * @internal
   */
  shift(sprite: Sprite, x: number, y: number): boolean {
    const toX = this.fit(x, this.width);
    const toY = this.fit(y, this.height);
    if (this.map.blocks(Sprite, sprite, toX, toY)) return false;
    sprite.x = toX;
    sprite.y = toY;
    return this.edges !== "walls" || (toX === x && toY === y);
  }

  override release(actor: Actor): void {
    super.release(actor);
    this.map.remove(actor as Sprite);
  }

  /** Starts the first of these levels. Call it last in your constructor. */
  protected playLevels(layouts: readonly Layout[]): void {
    this.layouts = layouts;
    this.level = 0;
    if (layouts.length > 0) this.nextLevel();
  }

  /** Called when a level has been laid out. */
  protected onLevel(): void {}

  /** The game's own go, once a tick, after every sprite has had theirs. */
  protected act(): void {}

  protected override admit(actor: Actor): void {
    requireFamily(actor, [Sprite], this);
    if (this.actors.length >= this.capacity) {
      throw new InputError(
        `A game holds ${withCommas(this.capacity)} sprites. Does this add new ones without end?`,
      );
    }
    this.map.add(actor as Sprite);
  }

  protected override letActorsAct(): void {
    const sprites = this.population as Sprite[];
    for (const sprite of sprites) this.map.catchUpWith(sprite);
    for (const sprite of this.clicked.splice(0)) if (sprite.isInWorld) sprite.onClick();
    for (const sprite of sprites) {
      if (sprite.isInWorld) sprite.act();
      requirePlace(sprite);
      if (sprite.isInWorld) this.map.catchUpWith(sprite);
    }
    for (const sprite of sprites) if (sprite.isInWorld) sprite.noticeMeetings();
    this.act();
    this.keys.endTick();
    this.pointer.wasClicked = false;
  }

  /** Where a position along a side ends up, once the edges have had their say. */
  private fit(position: number, side: number): number {
    if (this.edges === "walls") return Math.max(0, Math.min(side - 1, position));
    return this.edges === "wrap" ? position - side * Math.floor((position + 0.5) / side) : position;
  }
}
