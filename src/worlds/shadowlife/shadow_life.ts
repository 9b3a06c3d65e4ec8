import type { Actor } from "../../core/actor.ts";
import { frontOfCrowd, hasOwnGo, isPresent } from "../../core/crowd.ts";
import { requireFamily, requirePlace } from "../../core/misuse.ts";
import { PlaceSet } from "../../core/place_set.ts";
import { TileMap } from "../../core/tile_map.ts";
import { World } from "../../core/world.ts";
import { Fixture } from "./fixture.ts";
import type { Gatherer } from "./gatherer.ts";
import type { Pile } from "./pile.ts";
import { Stack } from "./stack.ts";
import { type Host, TILE_SIZE } from "./tile.ts";
import { Walker } from "./walker.ts";

/** Pools can double the walkers without end. Past this many at once, the run stops. */
export const MAX_WALKERS = 1_000_000;

// A frame stays small whatever the world, and its status still counts everyone.
export const MAX_FIXTURES_SHOWN = 10_000;
const MAX_WALKERS_SHOWN = 3_000;

export type Outcome = "running" | "halted" | "timed out" | "overcrowded";

export interface ShadowLifeStatus {
  readonly outcome: Outcome;
  /** The fruit in each stockpile and hoard, in file order. */
  readonly piles: readonly number[];
  readonly walkers: number;
  readonly activeWalkers: number;
}

/** Endless ground on which gatherers and thieves carry fruit about, until all have come to rest. */
export class ShadowLife extends World<ShadowLifeStatus> {
  private readonly ground = new TileMap<Fixture>(TILE_SIZE, (fixture) => fixture.blocksTheWay);
  private readonly gathererPlaces = new PlaceSet(this.ground);
  private readonly allPiles: Pile[] = [];
  private gatherers: Walker[] = [];
  private otherWalkers: Walker[] = [];
  private actingFixtures: Fixture[] = [];
  private walkerCount = 0;

  constructor(seed: number, readonly maxTicks: number = Infinity) {
    super(seed);
  }

  get outcome(): Outcome {
    if (this.isOvercrowded) return "overcrowded";
    if (!this.gatherers.some(isWalking) && !this.otherWalkers.some(isWalking)) return "halted";
    return this.ticks >= this.maxTicks ? "timed out" : "running";
  }

  override get isOver(): boolean {
    return this.outcome !== "running";
  }

  override get status(): ShadowLifeStatus {
    return {
      outcome: this.outcome,
      piles: this.piles.map((pile) => pile.size),
      walkers: this.walkerCount,
      activeWalkers: this.walkers.filter(isWalking).length,
    };
  }

  /** Every walker, in the order in which they act. */
  get walkers(): Walker[] {
    return this.gatherers.concat(this.otherWalkers).filter(isPresent);
  }

  /** Every stockpile and hoard, in file order. */
  get piles(): Pile[] {
    return this.allPiles.filter(isPresent);
  }

  private get isOvercrowded(): boolean {
    return this.walkerCount > MAX_WALKERS;
  }

  /** What stands on a tile, or nothing if the ground is bare. */
  hostAt(x: number, y: number): Host | undefined {
    if (this.ground.isShared(x, y)) return new Stack(this.ground.at(x, y));
    return this.ground.firstAt(x, y);
  }

  isBlocked(x: number, y: number): boolean {
    return this.ground.isBlocked(x, y);
  }

  /** Whether a gatherer has ended its go there in this tick. */
  hasGathererAt(x: number, y: number): boolean {
    return this.gathererPlaces.has(x, y);
  }

  // An arriving or departing actor calls the ones of these that suit its class.

  /** @internal */
  enrolGatherer(gatherer: Gatherer): void {
    this.gatherers.push(gatherer);
    this.walkerCount++;
  }

  /** @internal */
  enrolWalker(walker: Walker): void {
    this.otherWalkers.push(walker);
    this.walkerCount++;
  }

  /** @internal */
  enrolFixture(fixture: Fixture): void {
    this.ground.add(fixture);
    if (hasOwnGo(fixture)) this.actingFixtures.push(fixture);
  }

  /** @internal */
  enrolPile(pile: Pile): void {
    this.allPiles.push(pile);
  }

  /** @internal */
  dismissWalker(): void {
    this.walkerCount--;
  }

  /** @internal */
  dismissFixture(fixture: Fixture): void {
    this.ground.remove(fixture);
  }

  override release(actor: Actor): void {
    super.release(actor);
    (actor as Walker | Fixture).departFrom(this);
  }

  protected override admit(actor: Actor): void {
    requireFamily(actor, [Walker, Fixture], this);
    (actor as Walker | Fixture).arriveIn(this);
  }

  /** Gatherers go first, then all other walkers, then the fixtures that have something to do. */
  protected override letActorsAct(): void {
    // Copied first, so that whoever is born in this tick waits for the next.
    const otherWalkers = [...this.otherWalkers];
    this.ground.patrol();
    this.letGatherersAct();
    for (const walker of otherWalkers) this.letAct(walker);
    for (const fixture of [...this.actingFixtures]) {
      this.letAct(fixture);
      this.ground.catchUpWith(fixture);
    }
  }

  protected override sweep(): void {
    super.sweep();
    this.gatherers = this.gatherers.filter(isPresent);
    this.otherWalkers = this.otherWalkers.filter(isPresent);
    this.actingFixtures = this.actingFixtures.filter(isPresent);
  }

  protected override actorsToShow(): Actor[] {
    const walkers = frontOfCrowd([this.gatherers, this.otherWalkers], MAX_WALKERS_SHOWN);
    return [...this.ground.all.slice(0, MAX_FIXTURES_SHOWN), ...walkers];
  }

  /** A newborn gatherer has no go yet, but a thief can already find it on its tile. */
  private letGatherersAct(): void {
    const oldEnough = this.gatherers.length;
    this.gathererPlaces.clear();
    for (let index = 0; index < this.gatherers.length; index++) {
      const gatherer = this.gatherers[index];
      if (index < oldEnough) this.letAct(gatherer);
      if (gatherer.isInWorld) this.gathererPlaces.add(gatherer.x, gatherer.y);
    }
  }

  private letAct(actor: Actor): void {
    if (!actor.isInWorld || this.isOvercrowded) return;
    actor.act();
    this.ground.catchUp();
    if (!Number.isFinite(actor.x + actor.y)) requirePlace(actor);
  }
}

function isWalking(walker: Walker): boolean {
  return walker.isActive && walker.isInWorld;
}
