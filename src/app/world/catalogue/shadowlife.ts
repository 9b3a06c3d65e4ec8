import type { Placement } from "../../../runs/run_spec.ts";
import { TILE_SIZE } from "../../../worlds/shadowlife/tile.ts";
import type { Newcomers, WorldEntry } from "./entry.ts";

const YARD_WIDTH = 10;
const MAX_YARD_KINDS = 3;
/** A gatherer shuttles along this, and the signs turn back whoever overshoots. */
const YARD_ROW = { SignRight: 1, Tree: 2, Stockpile: 8, SignLeft: 9 };
const YARD_MIDDLE = 5;

const STARTERS = {
  "A hasty gatherer": `// It acts twice in each tick, while others act once. Press Run.
// Then try: hurry only while this.isCarrying.
class Courier extends Gatherer {
  override act(): void {
    super.act();
    super.act();
  }
}
`,
  "A tree that regrows": `// A fixture takes a turn on every tick, if it overrides act.
// Try: stop it growing past five fruit.
class PinkOrchard extends Tree {
  private age = 0;

  override act(): void {
    this.age++;
    if (this.age % 6 === 0) this.fruit++;
  }
}
`,
  "A fixture from scratch": `// It spins every walker that comes by.
// Try: override meetThief, to treat thieves differently.
class Whirlwind extends Fixture {
  override get step(): number {
    return STEPS.sign;
  }

  override meetWalker(walker: Walker): void {
    walker.face(this.random.pick(Direction.ALL));
  }
}
`,
};

export const shadowlife: WorldEntry = {
  title: "ShadowLife",
  tab: "ShadowLife",
  tileSize: TILE_SIZE,
  card: {
    sky: ["#7d6bc4", "#f3b9a4"],
    ground: "#e9cf9c",
    pitch: "Gatherers, thieves and signposts. Lay them out well and they can multiply numbers.",
    action: "Build a machine",
    props: [
      ["Tree", 2, 36, 28],
      ["SignRight", 32, 42, 18],
      ["Hoard", 52, 42, 18],
      ["GoldenTree", 72, 34, 28],
      ["Thief", 10, 5, 25, "hop"],
      ["Gatherer", 42, 5, 25, "hop"],
      ["fruit", 62, 30, 10, "hop"],
      ["Stockpile", 73, 3, 23],
    ],
  },
  mascots: ["Gatherer", "Thief", "GoldenTree"],
  workshop: {
    starters: STARTERS,
    families: ["Walker", "Fixture"],
    placeable: "Actor",
    settingsFor(newcomers): unknown {
      const kinds = ["Gatherer", ...newcomers("Walker", "Fixture").slice(0, MAX_YARD_KINDS)];
      const rows = kinds.flatMap((kind, index) => yardRow(kind, 2 * index + 1, newcomers));
      const tiles = [...fenceAround(YARD_WIDTH, 2 * kinds.length + 1), ...rows];
      return {
        rows: tiles.map(({ kind, x, y }) => ({ kind, x: x * TILE_SIZE, y: y * TILE_SIZE })),
      };
    },
  },
  loadFace: () => import("../../screens/shadowlife/face.ts"),
  loadScreen: () => import("../../screens/shadowlife/screen.tsx"),
};

function yardRow(kind: string, y: number, newcomers: Newcomers): Placement[] {
  const row = Object.entries(YARD_ROW).map(([fixture, x]) => ({ kind: fixture, x, y }));
  // A thief sets off upwards, so it starts below a sign that turns it into the row.
  if (newcomers("Thief").includes(kind)) return [...row, { kind, x: YARD_ROW.SignLeft, y: y + 1 }];
  if (!newcomers("Fixture").includes(kind)) return [...row, { kind, x: YARD_MIDDLE, y }];
  return [...row, { kind, x: YARD_MIDDLE - 1, y }, { kind: "Gatherer", x: YARD_MIDDLE + 2, y }];
}

function fenceAround(right: number, bottom: number): Placement[] {
  const fences: Placement[] = [];
  for (let y = 0; y <= bottom; y++) {
    for (let x = 0; x <= right; x++) {
      if (x % right === 0 || y % bottom === 0) fences.push({ kind: "Fence", x, y });
    }
  }
  return fences;
}
