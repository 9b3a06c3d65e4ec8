// In a project of your own, import from wherever you keep Heirloom.
import { type Creature, Direction, Forest, Red } from "../mod.ts";

const TURNS = 6;

/** A Red that always heads right, and whose babies do too. */
class Purple extends Red {
  override get letter(): string {
    return "P";
  }

  protected override move(): void {
    this.heading = Direction.RIGHT;
    this.step();
  }

  protected override offspring(): Creature {
    return new Purple();
  }
}

const forest = new Forest(1, 8, 1);
forest.add(new Purple(), 0, 0);
for (let turn = 1; turn <= TURNS; turn++) {
  forest.tick();
  console.log(forest.picture.join("\n"));
}
