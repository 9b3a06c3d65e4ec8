import type { Actor } from "../../core/actor.ts";
import { requireFamily } from "../../core/admission.ts";
import { frontOfCrowd, isPresent } from "../../core/crowd.ts";
import { HeadCount } from "../../core/head_count.ts";
import { TileMap } from "../../core/tile_map.ts";
import { World } from "../../core/world.ts";
import { Fixture } from "./fixture.ts";
import type { Gatherer } from "./gatherer.ts";
import type { Pile } from "./pile.ts";
import { Stack } from "./stack.ts";
import type { Host } from "./tile.ts";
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
  private readonly ground = new TileMap<Fixture>();
  private readonly gathererCount = new HeadCount();
  private readonly allPiles: Pile[] = [];
  private gatherers: Walker[] = [];
  private otherWalkers: Walker[] = [];
  private fixtures: Fixture[] = [];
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
    const first = this.ground.firstAt(x, y);
    return first && this.ground.isShared(x, y) ? new Stack(this.ground.at(x, y)) : first;
  }

  isBlocked(x: number, y: number): boolean {
    return this.ground.someAt(x, y, blocksTheWay);
  }

  /** Whether a gatherer stands on a tile. */
  hasGathererAt(x: number, y: number): boolean {
    return this.gathererCount.at(x, y) > 0;
  }

  // An actor that arrives calls those of the next methods that suit its class.

  /** @internal */
  enrolGatherer(gatherer: Gatherer): void {
    this.gatherers.push(gatherer);
    this.gathererCount.add(gatherer);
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
    this.fixtures.push(fixture);
  }

  /** @internal */
  enrolPile(pile: Pile): void {
    this.allPiles.push(pile);
  }

  override release(actor: Actor): void {
    super.release(actor);
    if (actor instanceof Walker) this.walkerCount--;
  }

  protected override admit(actor: Actor): void {
    requireFamily(actor, [Walker, Fixture], this);
    (actor as Walker | Fixture).arriveIn(this);
  }

  /** The gatherers take their turns first, then all other walkers, and then the fixtures. */
  protected override letActorsAct(): void {
    // Listed and counted first, so that an actor that is added during this tick waits for the next.
    const walkers = this.gatherers.concat(this.otherWalkers);
    const fixtureCount = this.fixtures.length;
    for (const walker of walkers) {
      if (this.isOvercrowded) return;
      if (walker.isInWorld) walker.act();
    }
    for (let index = 0; index < fixtureCount; index++) {
      const fixture = this.fixtures[index];
      // Scenery can be vast, so a fixture is only asked in a tick in which somebody has left.
      if (!this.engineRecord.hasRemovals || fixture.isInWorld) fixture.act();
    }
  }

  protected override engineForgetRemoved(): void {
    super.engineForgetRemoved();
    this.gatherers = this.gatherers.filter(isPresent);
    this.otherWalkers = this.otherWalkers.filter(isPresent);
    this.fixtures = this.fixtures.filter(isPresent);
  }

  protected override engineActorsToShow(): Actor[] {
    const walkers = frontOfCrowd([this.gatherers, this.otherWalkers], MAX_WALKERS_SHOWN);
    return [...this.fixtures.slice(0, MAX_FIXTURES_SHOWN).filter(isPresent), ...walkers];
  }
}

function blocksTheWay(fixture: Fixture): boolean {
  return fixture.blocksTheWay;
}

function isWalking(walker: Walker): boolean {
  return walker.isActive && walker.isInWorld;
}
