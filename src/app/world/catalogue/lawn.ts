import { LANES } from "../../../worlds/lawn/measures.ts";
import type { WorldEntry } from "./entry.ts";

const LAWN = { level: 2, sun: 1_000, autoCollect: true };
const LANES_FROM_THE_MIDDLE = [2, 1, 3, 0, 4];
const [PLANT_COLUMN, ZOMBIE_COLUMN] = [1, 8];

const STARTERS = {
  "A plant and a zombie": `// A new plant gets a button. Press Run, and plant some.
class Tripod extends Slinger {
  constructor() {
    super(250); // its price
  }

  protected override fire(target: Zombie): void {
    for (let shot = 0; shot < 3; shot++) super.fire(target);
  }
}

// A new zombie joins the waves. Can you make it win?
class GoldKnight extends Potlid {
  override get speed(): number {
    return super.speed * 2;
  }
}
`,
  "A new kind of shot": `// Its seeds push a zombie back.
// Try: push further, or add zombie.suffer(new Chill()).
class GustSeed extends Seed {
  protected override hit(zombie: Zombie): void {
    super.hit(zombie);
    zombie.x += 0.2;
  }
}

class TealGale extends Slinger {
  override makeShot(): Shot {
    return new GustSeed();
  }
}
`,
  "A zombie that dodges": `// It changes lane whenever it is hurt.
// Try: dodge only now and then, with this.random.chance.
class Dodger extends Shambler {
  override takeDamage(amount: number, attacker?: Unit): void {
    super.takeDamage(amount, attacker);
    this.y = this.random.pick(lanesAround(this.y));
  }
}
`,
};

export const lawn: WorldEntry = {
  title: "Lawn defense",
  tab: "Lawn",
  card: {
    sky: ["#7cc4f2", "#e1f4ff"],
    ground: "#9bd46f",
    pitch: "Eight plants, eight zombies, eight levels. Every trick they have is an override.",
    action: "Defend the lawn",
    props: [
      ["Sun", 42, 62, 17, "sway"],
      ["Sunbell", 2, 38, 22, "sway"],
      ["Hopper", 72, 38, 24, "hop"],
      ["Twinpod", 8, 4, 26, "sway"],
      ["Seed", 32, 16, 14, "fly"],
      ["Stump", 48, 3, 23],
      ["Potlid", 70, 4, 28, "sway"],
    ],
  },
  mascots: ["Slinger", "Potlid", "Twinpod", "Hopper", "Sunbell"],
  workshop: {
    starters: STARTERS,
    families: ["Unit", "Shot"],
    // Plants have their buttons.
    placeable: "Zombie",
    settingsFor(newcomers): unknown {
      const [plants, zombies] = [newcomers("Plant"), newcomers("Zombie")];
      const fights = Math.min(LANES, Math.max(1, plants.length, zombies.length));
      const units = LANES_FROM_THE_MIDDLE.flatMap((y, index) => [
        { kind: plants[index] ?? "Slinger", x: PLANT_COLUMN, y },
        ...index < fights ? [{ kind: zombies[index] ?? "Shambler", x: ZOMBIE_COLUMN, y }] : [],
      ]);
      return { ...LAWN, units };
    },
  },
  loadFace: () => import("../../screens/lawn/face.ts"),
  loadScreen: () => import("../../screens/lawn/screen.tsx"),
};
