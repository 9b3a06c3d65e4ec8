import { Random } from "../../core/random.ts";
import type { Kind } from "../../core/recipe.ts";
import { LANES, seconds } from "./measures.ts";
import type { Arrival, WavesStatus } from "./status.ts";
import type { Zombie } from "./zombies/zombie.ts";

const FIRST_WAIT = seconds(15);
const WAIT = seconds(22);
const WARNING_TIME = seconds(5);
/** A wave's zombies come in over this long. */
const STRAGGLING = seconds(8);
/** No wave is larger, however long the endless mode lasts. */
export const MAX_WAVE_SIZE = 400;

/**
 * Decides where and when zombies come. A subclass says which.
 * @background
 */
export abstract class Waves {
  /** How many waves have begun. */
  begun = 0;
  /** Ticks until the next one. */
  countdown = FIRST_WAIT;
  queue: Arrival[] = [];

  constructor(
    private readonly seed: number,
    private readonly count: number,
    protected readonly kinds: readonly Kind<Zombie>[],
  ) {}

  get areAllIn(): boolean {
    return !this.hasMore && this.queue.length === 0;
  }

  get status(): WavesStatus {
    const total = Number.isFinite(this.count) ? this.count : undefined;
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
    return this.begun < this.count;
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
      this.kindsNamed(kind).map((made) => ({ zombie: new made(), lane }))
    );
  }

  /** Who comes in a wave. The first wave is number 1. */
  protected abstract zombiesOf(wave: number, random: Random): readonly Kind<Zombie>[];

  protected kindsNamed(name: string | undefined): Kind<Zombie>[] {
    return this.kinds.filter((kind) => kind.name === name);
  }

  protected isBig(wave: number): boolean {
    return wave === this.count;
  }

  protected warningOf(wave: number): WavesStatus["warning"] {
    if (wave === this.count) return "last";
    return this.isBig(wave) ? "big" : undefined;
  }

  private begin(tick: number): void {
    const wave = ++this.begun;
    this.countdown = WAIT;
    // Each wave has its own luck, so it is the same whatever the player has done.
    const random = Random.at(this.seed, wave, -1, -1);
    const lanes = Array.from({ length: LANES }, (_, lane) => lane);
    this.zombiesOf(wave, random).forEach((kind, index) => {
      if (index % LANES === 0) random.shuffle(lanes);
      const delay = index === 0 ? 0 : random.between(0, STRAGGLING);
      this.queue.push({ kind: kind.name, lane: lanes[index % LANES], tick: tick + delay });
    });
  }
}
