import { Random } from "../../core/random.ts";
import type { Kind } from "../../core/recipe.ts";
import { debutOf, type LevelRules } from "./levels.ts";
import { LANES, seconds } from "./measures.ts";
import type { Arrival, WavesStatus } from "./status.ts";
import type { Zombie } from "./zombies/zombie.ts";

const FIRST_WAIT = seconds(15);
const WAIT = seconds(22);
const WARNING_TIME = seconds(5);
/** A wave's zombies come in over this long. */
const STRAGGLING = seconds(8);
const BIG_EVERY = 5;
const BIG_FACTOR = 1.6;
const BOSS_EVERY = 10;
/** The weight of a kind that no level names, such as a learner's. */
const NEWCOMER_WEIGHT = 4;
/** No wave is larger, however long the endless mode lasts. */
export const MAX_WAVE_SIZE = 400;

/**
 * Decides which zombies come, where and when.
 * @background
 */
export class Waves {
  /** How many waves have begun. */
  begun = 0;
  /** Ticks until the next one. */
  countdown = FIRST_WAIT;
  queue: Arrival[] = [];

  constructor(
    private readonly seed: number,
    private readonly level: LevelRules,
    private readonly kinds: readonly Kind<Zombie>[],
  ) {}

  get areAllIn(): boolean {
    return !this.hasMore && this.queue.length === 0;
  }

  get status(): WavesStatus {
    const total = Number.isFinite(this.level.waves) ? this.level.waves : undefined;
    const numbers = Array.from({ length: total ?? 0 }, (_, index) => index + 1);
    const wait = this.begun === 0 ? FIRST_WAIT : WAIT;
    const isNear = this.hasMore && this.countdown <= WARNING_TIME;
    return {
      begun: this.begun,
      total,
      progress: this.begun + (this.hasMore ? Math.max(0, 1 - this.countdown / wait) : 0),
      bigOnes: numbers.filter((wave) => this.isBig(wave)),
      warning: isNear ? this.warningOf(this.begun + 1) : undefined,
    };
  }

  private get hasMore(): boolean {
    return this.begun < this.level.waves;
  }

  /** Lets one tick pass, and gives the zombies that come in on it, with their lanes. */
  advance(tick: number, isLawnClear: boolean): { zombie: Zombie; lane: number }[] {
    // Nobody likes to wait on an empty lawn.
    if (isLawnClear && this.begun > 0 && this.queue.length === 0) {
      this.countdown = Math.min(this.countdown, WARNING_TIME);
    }
    if (this.hasMore && --this.countdown <= 0) this.begin(tick);
    const due = this.queue.filter((arrival) => arrival.tick <= tick);
    this.queue = this.queue.filter((arrival) => arrival.tick > tick);
    return due.flatMap(({ kind, lane }) =>
      this.kindsNamed([kind]).map((made) => ({ zombie: new made(), lane }))
    );
  }

  /** How much a wave may spend on zombies. The first wave is number 1. */
  budgetOf(wave: number): number {
    const { budget, growth, compounding } = this.level;
    let total = budget + growth * (wave - 1);
    // Not `**`, whose last digit may differ between browsers.
    for (let past = 1; past < wave; past++) total *= compounding;
    return this.isBig(wave) ? total * BIG_FACTOR : total;
  }

  private begin(tick: number): void {
    const wave = ++this.begun;
    this.countdown = WAIT;
    // Each wave has its own luck, so it is the same whatever the player has done.
    const random = Random.at(this.seed, wave, -1, -1);
    const lanes = Array.from({ length: LANES }, (_, lane) => lane);
    this.draw(wave, random).forEach((kind, index) => {
      if (index % LANES === 0) random.shuffle(lanes);
      const delay = index === 0 ? 0 : random.between(0, STRAGGLING);
      this.queue.push({ kind: kind.name, lane: lanes[index % LANES], tick: tick + delay });
    });
  }

  private draw(wave: number, random: Random): Kind<Zombie>[] {
    const threats = new Map(this.kinds.map((kind) => [kind, Math.max(1, new kind().threat)]));
    const drawn = this.kindsNamed(this.hasBoss(wave) ? [this.level.boss] : []);
    // A level's new zombie and a learner's own are sure to be seen, whatever they cost.
    const promised = wave === 2 ? this.kinds.filter((kind) => this.isFeatured(kind.name)) : [];
    let budget = this.budgetOf(wave);
    while (drawn.length < MAX_WAVE_SIZE) {
      const tickets = this.kinds
        .filter((kind) => threats.get(kind)! <= budget)
        .flatMap((kind) => new Array<Kind<Zombie>>(this.weightOf(kind.name)).fill(kind));
      if (promised.length === 0 && tickets.length === 0) break;
      const kind = promised.pop() ?? random.pick(tickets);
      drawn.push(kind);
      budget -= threats.get(kind)!;
    }
    return drawn;
  }

  private kindsNamed(names: readonly (string | undefined)[]): Kind<Zombie>[] {
    return this.kinds.filter((kind) => names.includes(kind.name));
  }

  private weightOf(name: string): number {
    return debutOf(name) === 0 ? NEWCOMER_WEIGHT : this.level.weights[name] ?? 0;
  }

  private isFeatured(name: string): boolean {
    const isNew = debutOf(name) === 0 || this.level.introduces.includes(name);
    return isNew && this.weightOf(name) > 0;
  }

  private isBig(wave: number): boolean {
    return wave % BIG_EVERY === 0 || wave === this.level.waves;
  }

  private hasBoss(wave: number): boolean {
    return this.level.boss !== undefined && (wave % BOSS_EVERY === 0 || wave === this.level.waves);
  }

  private warningOf(wave: number): WavesStatus["warning"] {
    if (this.hasBoss(wave)) return "boss";
    if (wave === this.level.waves) return "last";
    return this.isBig(wave) ? "big" : undefined;
  }
}
