import type { ActorView, Frame } from "../../core/frame.ts";
import { LANES } from "../../worlds/lawn/measures.ts";
import type { LawnStatus } from "../../worlds/lawn/status.ts";
import { lawnLooks } from "../../worlds/lawn/appearance.ts";

export const ALL_LANES: readonly number[] = Array.from({ length: LANES }, (_, lane) => lane);

/** What a bot can tell by looking at a frame. */
export class Survey {
  readonly status: LawnStatus;
  readonly plants: readonly ActorView[];
  /** From left to right. */
  readonly zombies: readonly ActorView[];

  constructor({ actors, status }: Frame<LawnStatus>) {
    this.status = status;
    this.plants = actors.filter((actor) => lawnLooks(actor).side === "plant");
    this.zombies = actors.filter((actor) => lawnLooks(actor).side === "zombie").sort((a, b) =>
      a.x - b.x
    );
  }

  /** Whether the level has that plant and it has recharged. */
  isReady(kind: string): boolean {
    return this.status.packets.some((packet) => packet.kind === kind && packet.wait === 0);
  }

  canBuy(kind: string): boolean {
    return this.isReady(kind) &&
      this.status.packets.some((packet) => packet.kind === kind && packet.cost <= this.status.sun);
  }

  plantsIn(lane: number): ActorView[] {
    return this.plants.filter(({ y }) => y === lane);
  }

  zombiesIn(lane: number): ActorView[] {
    return this.zombies.filter(({ y }) => y === lane);
  }

  /** The first of those columns with no plant in that lane. */
  freeColumn(lane: number, columns: readonly number[]): number | undefined {
    const plants = this.plantsIn(lane);
    return columns.find((column) => plants.every(({ x }) => x !== column));
  }
}
