import { Actor } from "../../core/actor.ts";
import { areaAround } from "../../core/collision/area.ts";
import { Body } from "../../core/collision/body.ts";
import { touchedBy } from "../../core/collision/contact.ts";
import { wallLimitsOf } from "../../core/collision/edges.ts";
import { moveBody } from "../../core/collision/movement.ts";
import { unitOf } from "../../core/collision/outline.ts";
import type { Looks } from "../../core/frame.ts";
import type { Family } from "../../core/recipe.ts";
import type { Game } from "./game.ts";
import type { Keys } from "./keys.ts";
import { type Sound, SOUND_EVENT } from "./sound.ts";

const RADIANS_PER_DEGREE = Math.PI / 180;

/** Anything with a place: a sprite, the pointer, or just `{ x: 3, y: 4 }`. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/**
 * Anything in a game. It touches others as a circle, unless it is solid or a `Box`. Its picture is
 * the one named after its class, or else the picture of its superclass.
 *
 * @example
 * ```ts
 * class Coin extends Sprite {}
 * class Hero extends Sprite {
 *   override act(): void {
 *     this.moveBy(0.1, 0);
 *     for (const coin of this.touching(Coin)) coin.remove();
 *   }
 * }
 * class Hunt extends Game {}
 * const hunt = new Hunt(1);
 * hunt.add(new Hero(), 1, 1);
 * hunt.add(new Coin(), 4, 1);
 * hunt.play(30);
 * assertEquals(hunt.all(Coin), []);
 * ```
 */
export abstract class Sprite<Home extends Game = Game> extends Actor<Home> {
  /** Whether its picture is shown as in a mirror. */
  isFlipped = false;
  /** @internal */
  readonly engineBody: Body<Sprite> = new Body<Sprite>(this);

  /**
   * In degrees, clockwise. 0 faces right.
   * @field
   */
  get rotation(): number {
    return this.engineBody.rotation;
  }

  set rotation(degrees: number) {
    this.engineBody.turnTo(degrees);
  }

  /**
   * How many squares wide it is.
   * @field
   */
  get size(): number {
    return this.engineBody.size;
  }

  set size(squares: number) {
    this.engineBody.resize("size", squares);
  }

  /**
   * Whether it stops others, as a wall does.
   * @background
   */
  get isSolid(): boolean {
    return false;
  }

  /**
   * Override this to show another picture for a while.
   * @background
   */
  get picture(): string {
    return this.constructor.name;
  }

  /**
   * A higher layer is drawn over a lower one.
   * @background
   */
  get layer(): number {
    return 0;
  }

  override get looks(): Looks {
    const { picture, rotation, size, isFlipped, layer, isSolid } = this;
    return { picture, rotation, size, isFlipped, layer, isSolid };
  }

  /** Whether it is at an edge of the game, or beyond one. */
  get isAtEdge(): boolean {
    const { left, top, right, bottom } = wallLimitsOf(this.world.engineMap, this.engineBody);
    return this.x <= left || this.y <= top || this.x >= right || this.y >= bottom;
  }

  /** @background */
  protected get keys(): Keys {
    return this.world.keys;
  }

  /** Goes so many squares the way that it faces. Returns false if something stopped it. */
  move(distance: number): boolean {
    const way = unitOf(this.rotation);
    return this.moveBy(way.x * distance, way.y * distance);
  }

  /** Goes sideways and down, and slides along the first wall. Returns false if it met one. */
  moveBy(dx: number, dy: number): boolean {
    return moveBody(this.world.engineMap, this.engineBody, dx, dy);
  }

  turn(degrees: number): void {
    this.rotation = (this.rotation + degrees) % 360;
  }

  /** Turns the shorter way towards a spot, by at most so many degrees. */
  turnTowards({ x, y }: Spot, most: number = 180): void {
    const wanted = Math.atan2(y - this.y, x - this.x) / RADIANS_PER_DEGREE;
    const gap = wanted - this.rotation;
    const shorterGap = gap - 360 * Math.round(gap / 360);
    this.turn(Math.max(-most, Math.min(most, shorterGap)));
  }

  distanceTo({ x, y }: Spot): number {
    return Math.sqrt((x - this.x) ** 2 + (y - this.y) ** 2);
  }

  /** The others of a class, or of its subclasses, that it touches. */
  touching<Found extends Sprite>(family: Family<Found>): Found[] {
    const body = this.engineBody;
    if (body.isFixed) return [];
    return touchedBy(this.world.engineMap, body, (other) => other instanceof family) as Found[];
  }

  isTouching(family: Family<Sprite>): boolean {
    return this.touching(family).length > 0;
  }

  /** The others of a class that are within so many squares. */
  near<Found extends Sprite>(family: Family<Found>, reach: number): Found[] {
    const found: Found[] = [];
    for (const { owner } of this.world.engineMap.centredIn(areaAround(this, reach))) {
      if (owner !== this && owner instanceof family) found.push(owner);
    }
    return found;
  }

  /** The closest other of a class, if there is one within reach. */
  nearest<Found extends Sprite>(
    family: Family<Found>,
    reach: number = Infinity,
  ): Found | undefined {
    let nearest: Found | undefined;
    for (const other of this.near(family, reach)) {
      if (nearest === undefined || this.distanceTo(other) < this.distanceTo(nearest)) {
        nearest = other;
      }
    }
    return nearest;
  }

  /** Called when it is clicked or tapped, just before the turns of the next tick. */
  onClick(): void {}

  /** Called once when it has begun to touch another sprite or has passed through it, after all turns. */
  onMeet(_other: Sprite): void {}

  protected play(sound: Sound): void {
    this.report(SOUND_EVENT + sound);
  }
}
