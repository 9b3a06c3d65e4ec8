import { InputError } from "../../core/input_error.ts";
import type { Kind } from "../../core/recipe.ts";
import { seconds, TICKS_PER_SECOND } from "./measures.ts";
import type { Plant } from "./plants/plant.ts";
import type { PacketStatus } from "./status.ts";

/** The seeds of one kind of plant. */
interface Packet {
  readonly kind: Kind<Plant>;
  readonly cost: number;
  readonly recharge: number;
  /** Ticks until it can be used again. */
  wait: number;
}

/**
 * Where the player keeps sun and seeds. Sun leaves only through `takePlant`.
 * @background
 */
export class Shed {
  private readonly packets: Map<string, Packet>;

  constructor(private savings: number, kinds: readonly Kind<Plant>[]) {
    this.packets = new Map(kinds.map((kind) => [kind.name, packetOf(kind)]));
  }

  get sun(): number {
    return this.savings;
  }

  get status(): PacketStatus[] {
    return [...this.packets].map(([kind, { cost, recharge, wait }]) => (
      { kind, cost, recharge, wait }
    ));
  }

  earn(amount: number): void {
    this.savings += Math.max(0, amount);
  }

  /** Called once a tick. */
  recharge(): void {
    for (const packet of this.packets.values()) packet.wait = Math.max(0, packet.wait - 1);
  }

  /** Makes a kind wait, though never longer than its whole recharge. */
  delay(name: string, ticks: number): void {
    const packet = this.packets.get(name);
    if (packet !== undefined) packet.wait = Math.min(ticks, packet.recharge);
  }

  /** Why that plant cannot be had now, if anything is in the way. */
  obstacleTo(name: string): string | undefined {
    const packet = this.packets.get(name);
    if (packet === undefined) return `This level has no plant called "${name}".`;
    if (packet.cost > this.savings) return `${name} needs ${packet.cost - this.savings} more sun.`;
    if (packet.wait === 0) return undefined;
    return `${name} is ready again in ${Math.ceil(packet.wait / TICKS_PER_SECOND)} s.`;
  }

  /** Pays for a new plant. With an obstacle in the way it throws, and takes nothing. */
  takePlant(name: string): Plant {
    const obstacle = this.obstacleTo(name);
    if (obstacle !== undefined) throw new InputError(obstacle);
    const packet = this.packets.get(name)!;
    this.savings -= packet.cost;
    packet.wait = packet.recharge;
    return new packet.kind();
  }
}

function packetOf(kind: Kind<Plant>): Packet {
  const { cost, rechargeSeconds } = new kind();
  if (![cost, rechargeSeconds].every((value) => Number.isFinite(value) && value >= 0)) {
    throw new InputError(
      `${kind.name} needs a cost and a recharge time of 0 or more. ` +
        "Does its constructor pass them to super?",
    );
  }
  return { kind, cost, recharge: seconds(rechargeSeconds), wait: 0 };
}
