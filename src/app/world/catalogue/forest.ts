import type { WorldEntry } from "./entry.ts";

const FOREST = { width: 11, height: 8, counts: { Red: 2, Yellow: 2, Green: 6, Blue: 1 } };
const MAX_FOREST_KINDS = 12;
const OF_EACH_KIND = 4;

const STARTERS = {
  "A quicker Red": `// A Purple is a Red, with two differences. Press Run.
// Then try: a third move, another name, or Override…
class Purple extends Red {
  protected override move(): void {
    super.move();
    super.move();
  }

  protected override offspring(): Creature {
    return new Purple();
  }
}
`,
  "A hunter": `// It eats any creature that it bumps into.
// Try: make it starve when it has not eaten for a while.
class Wolf extends Blue {
  private meals = 0;

  protected override bumpInto(other: Creature): void {
    other.remove();
    this.meals++;
    console.log(this, "has had", this.meals, "meals");
  }
}
`,
  "A creature from scratch": `// It leaves a trail of Greens behind it.
// Try: change the chance, or what it leaves.
class OrangeSower extends Creature {
  override get letter(): string {
    return "O";
  }

  override successor(): Creature {
    return new Green();
  }

  override act(): void {
    const { x, y } = this;
    super.act();
    if (this.world.isFree(x, y) && this.random.chance(0.5)) {
      this.world.add(new Green(), x, y);
    }
  }
}
`,
};

export const forest: WorldEntry = {
  title: "The Magic Forest",
  tab: "Forest",
  card: {
    sky: ["#7fc9a0", "#d8f2d0"],
    ground: "#c5e297",
    pitch: "Four creatures share one superclass. They wander, breed and change each other.",
    action: "Watch them live",
    props: [
      ["pine", -4, 38, 28],
      ["pine", 17, 46, 22],
      ["pine", 60, 44, 24],
      ["pine", 78, 36, 28],
      ["mushroom", 45, 44, 11],
      ["Red", 3, 6, 25, "hop"],
      ["Yellow", 27, 10, 22, "hop"],
      ["Blue", 50, 7, 25, "hop"],
      ["Green", 75, 5, 22, "sway"],
    ],
  },
  mascots: ["Blue", "Red", "Green", "Yellow"],
  workshop: {
    starters: STARTERS,
    families: ["Creature"],
    placeable: "Creature",
    settingsFor(newcomers): unknown {
      const counts = newcomers("Creature").slice(0, MAX_FOREST_KINDS)
        .map((kind) => [kind, OF_EACH_KIND]);
      return { ...FOREST, counts: { ...FOREST.counts, ...Object.fromEntries(counts) } };
    },
  },
  loadFace: () => import("../../screens/forest/face.ts"),
  loadScreen: () => import("../../screens/forest/screen.tsx"),
};
