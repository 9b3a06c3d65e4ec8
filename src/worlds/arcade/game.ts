import type { Actor } from "../../core/actor.ts";
import { requireFamily, requireNotRedeclared } from "../../core/admission.ts";
import { areaAround, contains } from "../../core/collision/area.ts";
import type { Body } from "../../core/collision/body.ts";
import { BodyMap } from "../../core/collision/body_map.ts";
import { type Edges, wallLimitsOf, wrapped } from "../../core/collision/edges.ts";
import { type Meeting, takeMeetings } from "../../core/collision/meetings.ts";
import { isInside } from "../../core/collision/outline.ts";
import { isClearAt } from "../../core/collision/solids.ts";
import { InputError } from "../../core/input_error.ts";
import type { Family } from "../../core/recipe.ts";
import { withCommas } from "../../core/with_commas.ts";
import { World } from "../../core/world.ts";
import { Keys } from "./keys.ts";
import type { Layout } from "./layout.ts";
import { Pointer } from "./pointer.ts";
import { type Spot, Sprite } from "./sprite.ts";
import type { Ending, GameCommand, GameStatus } from "./status.ts";

export const GAME_TICKS_PER_SECOND = 60;
const MAX_SPRITES = 20_000;
const MAX_SIDE = 500;

/** How a game is going. These are kept together so that a subclass can use their names. */
type Progress = {
  layouts: readonly Layout[];
  ending?: Ending;
  clicked: Sprite[];
  /** The title screens that have been added. The game waits while one of them is still there. */
  titles: Sprite[];
};

/**
 * A world that is played, at 60 ticks a second. Square 0, 0 is at the top left.
 *
 * @example
 * ```ts
 * class Race extends Game {
 *   protected override act(): void {
 *     if (this.ticks === 60) this.win("A second has passed.");
 *   }
 * }
 * const race = new Race(1);
 * race.play(100);
 * assert(race.isWon);
 * ```
 */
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
  readonly engineMap: BodyMap<Sprite>;
  /** @internal */
  readonly engineCapacity: number = MAX_SPRITES;
  /** @internal */
  private readonly engineProgress: Progress = {
    layouts: [],
    ending: undefined,
    clicked: [],
    titles: [],
  };

  constructor(seed: number, readonly width: number = 16, readonly height: number = 12) {
    super(seed);
    if (![width, height].every((side) => side >= 1 && side <= MAX_SIDE)) {
      throw new InputError(
        `A game is 1 to ${MAX_SIDE} squares each way, not ${width} by ${height}.`,
      );
    }
    this.engineMap = new BodyMap(this);
    this.pointer = new Pointer((width - 1) / 2, (height - 1) / 2);
  }

  override get isOver(): boolean {
    return this.engineProgress.ending !== undefined;
  }

  get isWon(): boolean {
    return this.engineProgress.ending?.isWon === true;
  }

  override get status(): GameStatus {
    const { width, height, background, edges, score, level } = this;
    const { layouts, ending } = this.engineProgress;
    return {
      ...{ width, height, background, edges, score, level, ending },
      levels: layouts.length,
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
    this.engineProgress.ending ??= { isWon: true, message };
  }

  lose(message: string = "Game over"): void {
    this.engineProgress.ending ??= { isWon: false, message };
  }

  /** Clears the game and lays out the next level. After the last one, the game is won. */
  nextLevel(): void {
    const layout = this.engineProgress.layouts[this.level];
    if (layout === undefined) return this.win();
    this.level++;
    const { titles } = this.engineProgress;
    for (const sprite of this.all(Sprite)) if (!titles.includes(sprite)) sprite.remove();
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
    const { engineMap: map, engineProgress: { clicked } } = this;
    clicked.push(...covering(map.within(areaAround({ x, y }, 0)), { x, y }));
    clicked.push(...covering([...map.onScreen], this.engineOnScreen({ x, y })));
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
        return void this.engineProgress.clicked.push(
          ...this.all(Sprite).filter(({ id }) => id === command.id),
        );
    }
  }

  /** Whether a sprite could stand at a place: inside any walls, and clear of all that is solid. */
  hasRoomFor(sprite: Sprite, x: number, y: number): boolean {
    const { engineMap: map, width, height } = this;
    if (this.edges === "wrap") {
      return isClearAt(map, sprite.engineBody, { x: wrapped(x, width), y: wrapped(y, height) });
    }
    const isInLimits = contains(wallLimitsOf(map, sprite.engineBody), { x, y });
    return (isInLimits || this.edges === "open") && isClearAt(map, sprite.engineBody, { x, y });
  }

  /**
   * Holds the game still for as long as this sprite is in it.
   * @internal
   */
  engineWaitFor(title: Sprite): void {
    this.engineProgress.titles.push(title);
  }

  /**
   * Where a spot of the level is on the screen.
   * @internal
   */
  protected engineOnScreen(spot: Spot): Spot {
    return spot;
  }

  /** Starts the first of these levels. Call it last in your constructor. */
  protected playLevels(layouts: readonly Layout[]): void {
    this.engineProgress.layouts = layouts;
    this.level = 0;
    if (layouts.length > 0) this.nextLevel();
  }

  /** Called when a level has been laid out. */
  protected onLevel(): void {}

  /** The game's own turn. It comes once in every tick, after the turns of all the sprites. */
  protected act(): void {}

  protected override admit(actor: Actor): void {
    requireFamily(actor, [Sprite], this);
    const sides = (actor as Sprite).engineBody.isBox ? ["width", "height"] : [];
    requireNotRedeclared(actor, ["size", "rotation", ...sides]);
    if (this.engineRecord.actorCount >= this.engineCapacity) {
      throw new InputError(
        `A game holds ${withCommas(MAX_SPRITES)} sprites. Does this add new ones without end?`,
      );
    }
    const adder = this.actors[this.engineRecord.turn] as Sprite | undefined;
    (actor as Sprite).engineBody.enter(this.engineMap, adder?.engineBody);
  }

  protected override letActorsAct(): void {
    const clicked = this.engineProgress.clicked.splice(0);
    const title = this.engineProgress.titles.find(({ isInWorld }) => isInWorld);
    if (title === undefined) {
      for (const sprite of clicked) if (sprite.isInWorld) sprite.onClick();
      super.letActorsAct();
      for (const meeting of takeMeetings(this.engineMap)) introduce(meeting);
      this.act();
    } else if (clicked.includes(title)) title.onClick();
    else title.act();
    this.keys.endTick();
    this.pointer.wasClicked = false;
  }
}

/** The sprites whose pictures cover a spot. */
function covering(bodies: readonly Body<Sprite>[], spot: Spot): Sprite[] {
  return bodies.filter(({ box }) => isInside(box, spot)).map(({ owner }) => owner);
}

/** Tells two sprites that they have met, the older one first, until one of them is removed. */
function introduce({ mover, other, callsToRemove }: Meeting<Sprite>): void {
  const canMeet = (): boolean =>
    mover.engineRecord.callsToRemove === callsToRemove && other.isInWorld;
  const [older, younger] = mover.id < other.id ? [mover, other] : [other, mover];
  if (canMeet()) older.onMeet(younger);
  if (canMeet()) younger.onMeet(older);
}
