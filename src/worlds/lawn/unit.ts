import { Actor } from "../../core/actor.ts";
import type { Looks } from "../../core/frame.ts";
import type { Effect } from "./effects/effect.ts";
import type { Lawn } from "./lawn.ts";

/** A plant or a zombie: something that can be hurt. */
export abstract class Unit extends Actor<Lawn> {
  readonly maxHealth: number;
  /** Private, so that the only way to change it is `takeDamage`. */
  private health: number;
  private effects: Effect[] = [];

  constructor(maxHealth: number) {
    super();
    this.maxHealth = maxHealth;
    this.health = maxHealth;
  }

  /** How much of its health is left, from 0 to 1. */
  get vigour(): number {
    return Math.min(1, this.health / this.maxHealth);
  }

  override get looks(): Looks {
    const effects = this.effects.map((effect) => effect.name).join(" ");
    return { ...super.looks, health: this.health, vigour: this.vigour, effects };
  }

  /** How fast time passes for it: 1, unless an effect says otherwise. */
  protected get tempo(): number {
    return this.effects.reduce((tempo, effect) => effect.adjustTempo(tempo), 1);
  }

  /**
   * Lets each side find its own place on the lawn.
   * @internal
   */
  abstract takePlaceOn(lawn: Lawn): void;

  override act(): void {
    if (this.effects.length === 0) return;
    for (const effect of this.effects) effect.wear();
    this.effects = this.effects.filter((effect) => !effect.isSpent);
  }

  /** Loses health, and is destroyed if none is left. `attacker` is whoever touched it, if anyone. */
  takeDamage(amount: number, attacker?: Unit): void {
    if (!this.isInWorld || amount <= 0) return;
    this.health = Math.max(0, this.health - amount);
    this.report("hurt", attacker, amount);
    if (this.health > 0) return;
    this.report("destroyed");
    this.remove();
  }

  /** Comes under an effect, which replaces any other of the same name. */
  suffer(effect: Effect): void {
    this.effects = [...this.effects.filter(({ name }) => name !== effect.name), effect];
  }
}
