import type { Actor } from "../actor.ts";
import type { PlaceWatcher } from "../actor_record.ts";
import { InputError } from "../input_error.ts";
import { subject } from "../refusals.ts";
import { birthplaceOf } from "./birthplace.ts";
import type { BodyMap } from "./body_map.ts";
import type { BucketGrid } from "./bucket_grid.ts";
import { Leg } from "./leg.ts";
import { jumpWithRiders } from "./movement.ts";
import {
  boxAt,
  circleAt,
  lengthOf,
  type Outline,
  ROUNDING,
  TOUCHING_GAP,
  type Vector,
} from "./outline.ts";

/** Pictures rarely fill their square, so a circle is this much of its sprite's size. */
export const FULLNESS = 0.8;
/** Nothing is thinner than this, so that even a sprite of size 0 has an inside and an outside. */
const LEAST_SIDE = 0.002;

/** An actor that has a body. */
export type Embodied = Actor & { readonly isSolid: boolean };

/** A move that ended early. */
export type Halt = {
  /** The solid that was in the way, unless it was an edge. */
  readonly solid: Body | undefined;
  /** How far the body had travelled in this tick by then. */
  readonly travelled: number;
};

/**
 * The room that a sprite takes up. It tells its map whenever its place or shape changes.
 * @internal
 */
export class Body<Owner extends Embodied = Embodied> implements PlaceWatcher {
  x = 0;
  y = 0;
  /** No part of it is further from its middle than this, however it turns. */
  reach = Math.SQRT1_2;
  size = 1;
  rotation = 0;
  width = 1;
  height = 1;
  isBox = false;
  /** Whether its place is on the screen, and not in the level. */
  isFixed = false;
  /** Whether a moving solid pushes it, or passes over it. */
  isPushable = true;
  /** Whether it falls, and so rides on the solid that it stands on. */
  hasWeight = false;
  /** The solid that has carried it sideways in this tick. */
  carrier: Body | undefined = undefined;
  isBeingCarried = false;
  map: BodyMap<Owner> | undefined = undefined;
  /** The grid of its map that holds it, and its slot there. */
  grid: BucketGrid<Owner> | undefined = undefined;
  slot = 0;
  /** Whether it has arrived, moved or changed shape since meetings were last looked for. */
  isChanged = false;
  /** Its outline at that time, or undefined if it has arrived since. */
  before: Outline | undefined = undefined;
  /** The way that it has gone since, and the length of that way. An assignment is a jump, not a leg. */
  lastLeg: Leg | undefined = undefined;
  travelled = 0;
  /** The moves that have ended early since. */
  halts: Halt[] = [];
  /** The moves that ended early in the last tick in which it changed. */
  earlierHalts: Halt[] = [];
  /** The solid inside which it was added, as a shot is by a tank. */
  birthplace: Body | undefined = undefined;
  /** How often its `x` or `y` has been assigned. */
  jumps = 0;
  /** How many bodies had entered its map before it did, and how many when it last took a leg. */
  arrival = 0;
  arrivalsAtLastLeg = 0;
  private hasMoved = false;
  private knownOutline: Outline | undefined = undefined;
  private wasSolid = false;

  constructor(readonly owner: Owner) {}

  /** What others touch and bump into. A solid sprite fills its square, so that a wall has no gaps. */
  get outline(): Outline {
    const { isSolid } = this.owner;
    if (this.knownOutline === undefined || isSolid !== this.wasSolid) {
      this.wasSolid = isSolid;
      this.knownOutline = isSolid || this.isBox ? this.box : this.circle;
    }
    return this.knownOutline;
  }

  /** Whether it pushes others out of its way when it moves. */
  get isPusher(): boolean {
    return this.owner.isSolid && this.map !== undefined && !this.isFixed;
  }

  /** What must fit between walls when it moves. */
  get movingOutline(): Outline {
    return this.isBox ? this.box : this.circle;
  }

  /** No part of `movingOutline` is further from its middle than this. */
  get movingReach(): number {
    return this.isBox ? this.reach : this.scaled(FULLNESS) / 2;
  }

  /** The whole of its picture. */
  get box(): Outline {
    const { x, y, width, height, rotation } = this;
    return boxAt(x, y, this.scaled(width), this.scaled(height), rotation);
  }

  private get circle(): Outline {
    return circleAt(this.x, this.y, this.scaled(FULLNESS) / 2);
  }

  turnTo(rotation: number): void {
    if (rotation === this.rotation) return;
    this.requireNumber("rotation", rotation);
    this.rotation = rotation;
    this.noteChange();
  }

  resize(measure: "size" | "width" | "height", value: number): void {
    if (value === this[measure]) return;
    this.requireNumber(measure, value);
    this[measure] = value;
    this.reach = Math.sqrt(this.scaled(this.width) ** 2 + this.scaled(this.height) ** 2) / 2;
    this.refile();
  }

  fixToScreen(isFixed: boolean): void {
    this.isFixed = isFixed;
    this.refile();
  }

  /** Two walls that were laid side by side do not count as touching. */
  touchingGapTo(other: Body): number {
    return this.isLaidWith(other) ? -ROUNDING : TOUCHING_GAP;
  }

  /** Whether both are solids that are still where they were added. */
  isLaidWith(other: Body): boolean {
    return !this.hasMoved && !other.hasMoved && this.owner.isSolid && other.owner.isSolid;
  }

  /** `adder` is the body whose turn it is, if there is one. */
  enter(map: BodyMap<Owner>, adder: Body | undefined): void {
    this.x = this.owner.x;
    this.y = this.owner.y;
    this.birthplace = birthplaceOf(map, this, adder);
    this.map = map;
    this.arrival = map.arrivals++;
    this.owner.engineRecord.addWatcher(this);
    this.refile();
  }

  /** Takes a straight step, and notes the way that it went. */
  takeLeg(step: Vector): void {
    const { x, y } = this;
    if (step.x === 0 && step.y === 0) return;
    this.moveTo(x + step.x, y + step.y);
    this.lastLeg = new Leg(x, y, step.x, step.y, this.lastLeg);
    this.travelled += lengthOf(step);
    this.arrivalsAtLastLeg = this.map?.arrivals ?? this.arrivalsAtLastLeg;
  }

  moveTo(x: number, y: number): void {
    if (x === this.x && y === this.y) return;
    this.follow(x, y);
    this.owner.engineRecord.moveTo(x, y);
  }

  /** If its owner is at another place than it is, then `x` or `y` has been assigned. */
  onMoved({ engineRecord: { x, y } }: Actor): void {
    if (x === this.x && y === this.y) return;
    this.jumps++;
    if (this.isPusher) jumpWithRiders(this.map!, this, { x, y });
    else this.follow(x, y);
  }

  /** Goes to a place without telling its owner. */
  follow(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.hasMoved = true;
    this.grid?.update(this);
    this.noteChange();
  }

  /** Called when its meetings have been found. */
  beginTick(): void {
    this.before = this.outline;
    this.isChanged = false;
    this.lastLeg = undefined;
    this.travelled = 0;
    if (this.halts.length + this.earlierHalts.length > 0) {
      this.earlierHalts = this.halts;
      this.halts = [];
    }
    this.carrier = undefined;
  }

  /** It goes on following its owner's place, because a removed sprite may still look around. */
  remove(): void {
    this.map?.remove(this);
    this.map = undefined;
  }

  private noteChange(): void {
    this.knownOutline = undefined;
    this.map?.markChanged(this);
  }

  private refile(): void {
    this.map?.file(this);
    this.noteChange();
  }

  private requireNumber(measure: string, value: number): void {
    if (Number.isFinite(value)) return;
    throw new InputError(`${subject(this.owner)} needs a number for its ${measure}, not ${value}.`);
  }

  private scaled(side: number): number {
    return Math.max(LEAST_SIDE, Math.abs(side * this.size));
  }
}
