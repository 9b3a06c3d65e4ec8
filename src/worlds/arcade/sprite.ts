import { Actor } from "../../core/actor.ts";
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

/** Anything in a game. Its picture is the one named after its class, or else its parent's. */
export abstract class Sprite<Home extends Game = Game> extends Actor<Home> {
  /** In degrees, clockwise. 0 faces right. */
  rotation = 0;
  /** How many squares wide it is. */
  size = 1;
  /** Whether its picture is shown as in a mirror. */
  isFlipped = false;
  /** @internal */
  bucket = 0;
  /** @internal */
  private met: Sprite[] = [];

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
    const { picture, rotation, size, isFlipped, layer } = this;
    return { picture, rotation, size, isFlipped, layer };
  }

  /** Whether it is at an edge of the game, or beyond one. */
  get isAtEdge(): boolean {
    const { width, height } = this.world;
    return this.x <= 0 || this.y <= 0 || this.x >= width - 1 || this.y >= height - 1;
  }

  /** @background */
  protected get keys(): Keys {
    return this.world.keys;
  }

  /** Goes so many squares the way that it faces, and says whether nothing stopped it. */
  move(distance: number): boolean {
    const angle = this.rotation * RADIANS_PER_DEGREE;
    return this.moveBy(Math.cos(angle) * distance, Math.sin(angle) * distance);
  }

  /** Goes sideways and down, sliding along whatever stops it. Says whether nothing did. */
  moveBy(dx: number, dy: number): boolean {
    const wentSideways = this.world.shift(this, this.x + dx, this.y);
    const wentDown = this.world.shift(this, this.x, this.y + dy);
    return wentSideways && wentDown;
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
    return this.world.map.touching(family, this);
  }

  isTouching(family: Family<Sprite>): boolean {
    return this.touching(family).length > 0;
  }

  /** The others of a class that are within so many squares. */
  near<Found extends Sprite>(family: Family<Found>, reach: number): Found[] {
    return this.world.map.near(family, this.x, this.y, reach, this);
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

  /** Called when it is clicked or tapped, just before the next tick's goes. */
  onClick(): void {}

  /** Called once as it begins to touch another, after everyone has had their go. */
  onMeet(_other: Sprite): void {}

  protected play(sound: Sound): void {
    this.report(SOUND_EVENT + sound);
  }

  /**
   * The game calls this once a tick.
   * @internal
   */
  noticeMeetings(): void {
    // A class that does not override `onMeet` has no need to know.
    if (this.onMeet === Sprite.prototype.onMeet) return;
    const before = this.met;
    this.met = this.touching(Sprite);
    for (const other of this.met) {
      if (this.isInWorld && other.isInWorld && !before.includes(other)) this.onMeet(other);
    }
  }
}
