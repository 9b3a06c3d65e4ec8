import type { WorldName } from "../../worlds/mod.ts";

/** Code to start from, by name. A world opens with its first. */
export const STARTERS: Readonly<Record<WorldName, Readonly<Record<string, string>>>> = {
  forest: {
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
    "A hunter": `// Whoever it bumps into is eaten.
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
  },
  shadowlife: {
    "A hasty gatherer": `// It has two goes while others have one. Press Run.
// Then try: hurry only while this.isCarrying.
class Courier extends Gatherer {
  override act(): void {
    super.act();
    super.act();
  }
}
`,
    "A tree that regrows": `// A fixture gets a go on every tick, if it overrides act.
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
  },
  lawn: {
    "A plant and a zombie": `// A new plant gets a button. Press Run, and plant some.
class Tripod extends Slinger {
  override get cost(): number {
    return 250;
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
  },
};
