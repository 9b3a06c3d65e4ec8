import { Random } from "../src/core/random.ts";

export const REACH = 1;
export const SPEED = 0.1;

interface Gnat {
  x: number;
  y: number;
  rotation: number;
}

/** Where each gnat begins, and which way it faces. */
export function startOf(count: number, side: number): [number, number, number][] {
  const random = new Random(1);
  const place = (): number => random.between(0, (side - 1) * 10) / 10;
  return Array.from({ length: count }, () => [place(), place(), random.between(0, 359)]);
}

/** The swarm with no classes: a plain loop over a spatial hash that is filled afresh each tick. */
export class FlatSwarm {
  private readonly side: number;
  private readonly gnats: Gnat[];

  constructor(count: number) {
    this.side = Math.round(Math.sqrt(count));
    this.gnats = startOf(count, this.side).map(([x, y, rotation]) => ({ x, y, rotation }));
  }

  tick(): void {
    const { side, gnats } = this;
    const cells = new Map<number, Gnat[]>();
    const keyOf = (x: number, y: number): number => Math.floor(y) * 2 * side + Math.floor(x);
    for (const gnat of gnats) {
      const key = keyOf(gnat.x, gnat.y);
      if (!cells.get(key)?.push(gnat)) cells.set(key, [gnat]);
    }
    for (const gnat of gnats) {
      let neighbours = 0;
      for (let dy = -REACH; dy <= REACH; dy++) {
        for (let dx = -REACH; dx <= REACH; dx++) {
          const cell = cells.get(keyOf(gnat.x + dx, gnat.y + dy));
          if (cell === undefined) continue;
          for (const other of cell) {
            const distance = (other.x - gnat.x) ** 2 + (other.y - gnat.y) ** 2;
            if (other !== gnat && distance <= REACH ** 2) neighbours++;
          }
        }
      }
      gnat.rotation = (gnat.rotation + neighbours) % 360;
      const angle = gnat.rotation * Math.PI / 180;
      gnat.x = (gnat.x + Math.cos(angle) * SPEED + side) % side;
      gnat.y = (gnat.y + Math.sin(angle) * SPEED + side) % side;
    }
  }
}
