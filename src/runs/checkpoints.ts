import type { World } from "../core/world.ts";
import { type Copy, copyState } from "./copy_state.ts";
import type { ModuleState } from "./module_state.ts";

const FIRST_INTERVAL = 50;
/** All checkpoints together hold at most this many values, which bounds a run's memory. */
export const MAX_TOTAL_WEIGHT = 2_000_000;
/** A heavier world is replayed from an earlier point instead of copied. */
const MAX_WEIGHT = MAX_TOTAL_WEIGHT / 4;
/** A heavy world is copied less often, so that it keeps its pace: at most this many values a tick. */
export const MAX_WEIGHT_PER_TICK = 2_000;

/** Copies of a world along its run, so that a rewind need not start from the beginning. */
export class Checkpoints {
  private saved: Copy<World>[] = [];
  private interval = FIRST_INTERVAL;

  /** A run of a learner's code has `modules`, whose state must be as loaded for a checkpoint to serve. */
  constructor(private readonly modules?: ModuleState) {}

  get weight(): number {
    return this.saved.reduce((total, { weight }) => total + weight, 0);
  }

  /** Copies the world if a checkpoint is due at its tick. */
  offer(world: World): void {
    if (world.ticks % this.interval !== 0) return;
    if (world.ticks <= (this.saved.at(-1)?.state.ticks ?? 0)) return;
    const copy = this.canServe ? copyState(world, MAX_WEIGHT, this.modules) : undefined;
    if (copy === undefined) this.interval *= 2;
    else this.saved.push(copy);
    // An attempt that fails may have done as much work as the heaviest copy.
    const work = copy?.weight ?? MAX_WEIGHT;
    while (work > this.interval * MAX_WEIGHT_PER_TICK) this.interval *= 2;
    while (this.weight > MAX_TOTAL_WEIGHT) this.thinOut();
  }

  /** A fresh copy of the last checkpoint at or before `tick`, if there is one after `laterThan`. */
  restore(tick: number, laterThan: number): World | undefined {
    const nearest = this.saved.findLast(({ state }) => state.ticks <= tick);
    if (nearest === undefined || nearest.state.ticks <= laterThan || !this.canServe) {
      return undefined;
    }
    return copyState(nearest.state, Infinity, this.modules)?.state;
  }

  forgetAfter(tick: number): void {
    this.saved = this.saved.filter(({ state }) => state.ticks <= tick);
  }

  private get canServe(): boolean {
    return this.modules?.isAsLoaded ?? true;
  }

  private thinOut(): void {
    this.interval *= 2;
    this.saved = this.saved.filter(({ state }) => state.ticks % this.interval === 0);
  }
}
