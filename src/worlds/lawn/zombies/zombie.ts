import type { Looks } from "../../../core/frame.ts";
import type { Lawn } from "../lawn.ts";
import { seconds, TICKS_PER_SECOND } from "../measures.ts";
import type { Plant } from "../plants/plant.ts";
import { Unit } from "../unit.ts";

export const ORDINARY_HEALTH = 100;
/** In cells a second. */
export const ORDINARY_PACE = 0.25;
/** How far its body reaches either side of its `x`. */
export const HALF_WIDTH = 0.35;

const MOUTH_REACH = 0.15;
const CHEWING_TIME = seconds(0.5);
const FIRST_BITE = 10;
const BITES_TO_GROW_HUNGRIER = 20;

/** A unit that walks left and bites the plants in its way. */
export abstract class Zombie extends Unit {
  private readonly pace: number;
  private cameFrom = 0;
  private chewingLeft = 0;
  private bites = 0;

  constructor(maxHealth: number = ORDINARY_HEALTH, pace: number = ORDINARY_PACE) {
    super(maxHealth);
    this.pace = pace;
  }

  /** In cells a second, before any effect. */
  get speed(): number {
    return this.pace;
  }

  /** It grows with eating, so that no wall can be rebuilt for ever. */
  get biteDamage(): number {
    return FIRST_BITE + Math.floor(this.bites / BITES_TO_GROW_HUNGRIER);
  }

  /** How much of a wave's budget it uses up. */
  get threat(): number {
    return Math.max(1, this.maxHealth / ORDINARY_HEALTH);
  }

  override get looks(): Looks {
    return { ...super.looks, side: "zombie" };
  }

  /** How far it gets in this tick. */
  protected get stride(): number {
    return this.speed * this.tempo / TICKS_PER_SECOND;
  }

  override takePlaceOn(lawn: Lawn): void {
    lawn.letIn(this);
  }

  override act(): void {
    super.act();
    this.cameFrom = this.x;
    this.chewingLeft = Math.max(0, this.chewingLeft - this.tempo);
    const plant = this.world.plantAt(Math.round(this.x - MOUTH_REACH), this.y);
    if (plant === undefined) this.move();
    else this.attack(plant);
  }

  /** Whether its body touched that stretch of its lane during its last go. */
  crosses(left: number, right: number): boolean {
    return this.x - HALF_WIDTH <= right && Math.max(this.x, this.cameFrom) + HALF_WIDTH >= left;
  }

  protected override onAdded(): void {
    this.report("arrived");
  }

  /** Called on each tick in which its way is clear. */
  protected move(): void {
    this.x -= this.stride;
  }

  /** Called on each tick in which a plant is in its way. */
  protected attack(plant: Plant): void {
    if (this.chewingLeft > 0) return;
    this.chewingLeft = CHEWING_TIME;
    this.report("bit", plant);
    plant.takeDamage(this.biteDamage, this);
    this.bites++;
  }
}
