import type { Random } from "../../core/random.ts";
import type { Kind } from "../../core/recipe.ts";
import { debutOf, type Level } from "./levels.ts";
import type { WavesStatus } from "./status.ts";
import { MAX_WAVE_SIZE, Waves } from "./waves.ts";
import type { Zombie } from "./zombies/zombie.ts";

const BIG_EVERY = 5;
const BIG_FACTOR = 1.6;
const BOSS_EVERY = 10;
/** The weight of a kind that no level names, such as a learner's. */
const NEWCOMER_WEIGHT = 4;

/** A level's waves: each draws its zombies by lot, until its budget is spent. */
export class DrawnWaves extends Waves {
  constructor(seed: number, private readonly level: Level, kinds: readonly Kind<Zombie>[]) {
    super(seed, level.waves, kinds);
  }

  /** How much a wave may spend on zombies. The first wave is number 1. */
  budgetOf(wave: number): number {
    const { budget, growth, compounding } = this.level;
    let total = budget + growth * (wave - 1);
    // Not `**`, whose last digit may differ between browsers.
    for (let past = 1; past < wave; past++) total *= compounding;
    return this.isBig(wave) ? total * BIG_FACTOR : total;
  }

  protected override zombiesOf(wave: number, random: Random): Kind<Zombie>[] {
    const threats = new Map(this.kinds.map((kind) => [kind, Math.max(1, new kind().threat)]));
    const drawn = this.hasBoss(wave) ? this.kindsNamed(this.level.boss) : [];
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

  protected override isBig(wave: number): boolean {
    return wave % BIG_EVERY === 0 || super.isBig(wave);
  }

  protected override warningOf(wave: number): WavesStatus["warning"] {
    return this.hasBoss(wave) ? "boss" : super.warningOf(wave);
  }

  private weightOf(name: string): number {
    return debutOf(name) === 0 ? NEWCOMER_WEIGHT : this.level.weights[name] ?? 0;
  }

  private isFeatured(name: string): boolean {
    const isNew = debutOf(name) === 0 || this.level.introduces.includes(name);
    return isNew && this.weightOf(name) > 0;
  }

  private hasBoss(wave: number): boolean {
    return this.level.boss !== undefined && (wave % BOSS_EVERY === 0 || wave === this.level.waves);
  }
}
