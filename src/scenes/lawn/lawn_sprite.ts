import type { ActorView, WorldEvent } from "../../core/frame.ts";
import type { LawnEvent } from "../../worlds/lawn/appearance.ts";
import { ActorSprite } from "../actor_sprite.ts";
import type { LawnScene } from "./lawn_scene.ts";

/** How long each reaction lasts, in milliseconds. */
const REACTIONS: Readonly<Record<string, number>> = {
  planted: 380,
  arrived: 450,
  fired: 260,
  shone: 700,
  hurt: 180,
  clanged: 180,
  bit: 320,
  leapt: 600,
  roared: 900,
} satisfies Partial<Record<LawnEvent, number>>;

/** An actor on the lawn, which reacts for a moment to what happens to it. */
export abstract class LawnSprite extends ActorSprite {
  private readonly startedAt = new Map<string, number>();

  constructor(protected readonly lawn: LawnScene, view: ActorView, size: number) {
    super(lawn, view, size);
  }

  /** Called for each of its own events. */
  react({ type }: WorldEvent): void {
    if (!Object.hasOwn(REACTIONS, type) || this.lawn.prefersStillness) return;
    this.startedAt.set(type, performance.now());
    this.lawn.stir(REACTIONS[type]);
  }

  /** How far through a reaction it is: 1 once that is over, or if it never began. */
  protected phaseOf(type: string): number {
    const elapsed = performance.now() - (this.startedAt.get(type) ?? -Infinity);
    return Math.min(1, elapsed / REACTIONS[type]);
  }

  /** Rises from 0 to 1 and falls back again during a reaction. */
  protected pulseOf(type: string): number {
    const phase = this.phaseOf(type);
    return phase < 1 ? Math.sin(Math.PI * phase) : 0;
  }

  /** Swings between -1 and 1 so many times a second, out of step with its neighbours. */
  protected swing(rate: number): number {
    if (this.lawn.prefersStillness) return 0;
    return Math.sin(2 * Math.PI * rate * this.lawn.playedSeconds + this.view.id);
  }
}
