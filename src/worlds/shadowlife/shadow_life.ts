import { Actor } from "../../core/actor.ts";
import { World } from "../../core/world.ts";
import type { Fixture } from "./fixture.ts";
import type { Gatherer } from "./gatherer.ts";
import { Ground } from "./ground.ts";
import type { Pile } from "./pile.ts";
import { PlaceSet } from "./place_set.ts";
import { Plot } from "./plot.ts";
import { MAX_FIXTURES_SHOWN, walkersToShow } from "./shown.ts";
import type { Host } from "./tile.ts";
import type { Walker } from "./walker.ts";

/** Pools can double the walkers without end. Past this many at once, the run stops. */
export const MAX_WALKERS = 1_000_000;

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
  private readonly ground: Ground;
  private readonly fixtures: Fixture[] = [];
  private readonly actingFixtures: Fixture[] = [];
  private readonly allPiles: Pile[] = [];
  private gatherers: Walker[] = [];
  private otherWalkers: Walker[] = [];
  private readonly gathererPlaces: PlaceSet;
  private walkerCount = 0;
  private isOvercrowded = false;
  private unswept = 0;

  constructor(seed: number, readonly maxTicks: number = Infinity, plot: Plot = new Plot()) {
    super(seed);
    this.ground = new Ground(plot);
    this.gathererPlaces = new PlaceSet(this.ground, plot.size);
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
      activeWalkers: countWalking(this.gatherers) + countWalking(this.otherWalkers),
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

  /** What stands on a tile, or nothing if the ground is bare. */
  hostAt(x: number, y: number): Host | undefined {
    return this.ground.hostAt(x, y);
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
    this.countWalkers(1);
  }

  /** @internal */
  enrolWalker(walker: Walker): void {
    this.otherWalkers.push(walker);
    this.countWalkers(1);
  }

  /** @internal */
  enrolFixture(fixture: Fixture): void {
    this.ground.add(fixture);
    this.fixtures.push(fixture);
    // Scenery costs no time: only a fixture whose class overrides act() is given a go.
    if (fixture.act !== Actor.prototype.act) this.actingFixtures.push(fixture);
  }

  /** @internal */
  enrolPile(pile: Pile): void {
    this.allPiles.push(pile);
  }

  /** @internal */
  dismissWalker(): void {
    this.countWalkers(-1);
  }

  /** @internal */
  dismissFixture(fixture: Fixture): void {
    this.ground.remove(fixture);
  }

  override release(actor: Actor): void {
    super.release(actor);
    this.unswept++;
    (actor as Walker | Fixture).departFrom(this);
  }

  protected override admit(actor: Actor): void {
    (actor as Walker | Fixture).arriveIn(this);
  }

  protected override letActorsAct(): void {
    const others = this.otherWalkers.length;
    this.letGatherersAct();
    this.letAct(this.otherWalkers, others);
    this.letAct(this.actingFixtures, this.actingFixtures.length);
  }

  protected override sweep(): void {
    this.gatherers = this.gatherers.filter(isPresent);
    this.otherWalkers = this.otherWalkers.filter(isPresent);
    // The full list holds the scenery too, so it is swept only when half of it has gone.
    if (2 * this.unswept < this.actors.length) return;
    super.sweep();
    this.unswept = 0;
  }

  protected override actorsToShow(): Actor[] {
    const fixtures = this.fixtures.slice(0, MAX_FIXTURES_SHOWN);
    return [...fixtures, ...walkersToShow([this.gatherers, this.otherWalkers])].filter(isPresent);
  }

  private countWalkers(change: number): void {
    this.walkerCount += change;
    this.isOvercrowded = this.walkerCount > MAX_WALKERS;
  }

  /** Only the first `count` act, so that whoever is born in this tick waits for the next. */
  private letAct(actors: readonly Actor[], count: number): void {
    for (let index = 0; index < count && !this.isOvercrowded; index++) {
      const actor = actors[index];
      if (actor.isInWorld) actor.act();
    }
  }

  /** Notes each one's place as it goes, since a second pass over them all is slow. */
  private letGatherersAct(): void {
    const { gatherers, gathererPlaces } = this;
    const count = gatherers.length;
    gathererPlaces.clear();
    for (let index = 0; index < gatherers.length && !this.isOvercrowded; index++) {
      const gatherer = gatherers[index];
      if (index < count && gatherer.isInWorld) gatherer.act();
      if (gatherer.isInWorld) gathererPlaces.add(gatherer.x, gatherer.y);
    }
  }
}

function isPresent(actor: Actor): boolean {
  return actor.isInWorld;
}

function isWalking(walker: Walker): boolean {
  return walker.isActive && walker.isInWorld;
}

function countWalking(walkers: readonly Walker[]): number {
  return walkers.reduce((count, walker) => count + Number(isWalking(walker)), 0);
}
