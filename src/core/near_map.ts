import type { Actor } from "./actor.ts";
import type { Family } from "./recipe.ts";

/** The side of one bucket, in squares. Most questions reach about this far. */
const BUCKET = 2;
/** Pictures rarely fill their square, so a body counts as this much of its size. */
const FIRMNESS = 0.8;

/** An actor that takes up room, and may stand between squares. */
export interface Body extends Actor {
  readonly size: number;
  readonly isSolid: boolean;
  /** Where the map has filed it. */
  bucket: number;
}

/**
 * Finds who is near a point without asking everyone, in a world where actors move freely.
 *
 * @example
 * ```ts
 * class Ball extends Actor {
 *   size = 1;
 *   isSolid = false;
 *   bucket = 0;
 * }
 * const map = new NearMap<Ball>(10, 10);
 * const ball = new Ball();
 * map.add(ball);
 * ball.x = 7.5;
 * map.catchUpWith(ball);
 * assertEquals(map.near(Ball, 7, 0, 1), [ball]);
 * assertEquals(map.near(Ball, 0, 0, 1), []);
 * ```
 * @background
 */
export class NearMap<Resident extends Body> {
  private readonly columns: number;
  private readonly rows: number;
  private readonly buckets: Resident[][];
  /** The largest size, and whether anything is solid, as far as it has ever seen. */
  private largest = 0;
  private hasSolids = false;

  constructor(width: number, height: number) {
    this.columns = Math.ceil(width / BUCKET);
    this.rows = Math.ceil(height / BUCKET);
    this.buckets = Array.from({ length: this.columns * this.rows }, () => []);
  }

  add(body: Resident): void {
    body.bucket = this.bucketOf(body);
    this.buckets[body.bucket].push(body);
    this.catchUpWith(body);
  }

  remove(body: Resident): void {
    const bucket = this.buckets[body.bucket];
    bucket.splice(bucket.indexOf(body), 1);
  }

  /** Takes note of a body that may have moved, grown or turned solid. */
  catchUpWith(body: Resident): void {
    if (body.size > this.largest) this.largest = body.size;
    this.hasSolids ||= body.isSolid;
    if (this.bucketOf(body) === body.bucket) return;
    this.remove(body);
    this.add(body);
  }

  /** Those of a family whose middles are within `reach` of a point, leaving one out. */
  near<Found extends Actor>(
    family: Family<Found>,
    x: number,
    y: number,
    reach: number,
    leftOut?: Actor,
  ): Found[] {
    const found: Found[] = [];
    const { buckets, columns, rows } = this;
    const left = indexOf(x - reach, columns);
    const right = indexOf(x + reach, columns);
    const bottom = indexOf(y + reach, rows);
    for (let row = indexOf(y - reach, rows); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const bucket = buckets[row * columns + column];
        for (let at = 0; at < bucket.length; at++) {
          const body: Actor = bucket[at];
          const dx = body.x - x;
          const dy = body.y - y;
          if (dx * dx + dy * dy <= reach * reach && body !== leftOut && body instanceof family) {
            found.push(body);
          }
        }
      }
    }
    return found;
  }

  /** Those of a family that a body overlaps, each taken as a circle. */
  touching<Found extends Body>(family: Family<Found>, body: Body): Found[] {
    const { x, y, size } = body;
    return this.near(family, x, y, (size + this.largest) / 2, body)
      .filter((other) => Math.hypot(other.x - x, other.y - y) < FIRMNESS * (size + other.size) / 2);
  }

  /** Those of a family whose square boxes cover a point. */
  covering<Found extends Body>(family: Family<Found>, x: number, y: number): Found[] {
    return this.near(family, x, y, this.largest).filter((body) => overlaps(body, x, y, 0));
  }

  /** Whether something solid would be in the way of a body at that place, and is not where it is now. */
  blocks<Found extends Body>(family: Family<Found>, body: Body, x: number, y: number): boolean {
    const size = body.size * FIRMNESS;
    return this.hasSolids && this.near(family, x, y, size + this.largest, body)
      .some((other) =>
        other.isSolid && overlaps(other, x, y, size) && !overlaps(other, body.x, body.y, size)
      );
  }

  private bucketOf({ x, y }: Body): number {
    return indexOf(y, this.rows) * this.columns + indexOf(x, this.columns);
  }
}

/** Whatever is beyond an edge is filed with the edge. */
function indexOf(position: number, count: number): number {
  return position > 0 ? Math.min(count - 1, Math.floor(position / BUCKET)) : 0;
}

function overlaps(body: Body, x: number, y: number, size: number): boolean {
  return Math.max(Math.abs(body.x - x), Math.abs(body.y - y)) < (body.size + size) / 2;
}
