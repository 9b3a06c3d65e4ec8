import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Actor, Random, World } from "../../mod.ts";
import { seeded } from "../support/properties.ts";

class Room extends World<undefined> {
  override get status() {
    return undefined;
  }
  protected override admit() {}
}

class Die extends Actor {
  first?: number;
  roll() {
    this.first ??= this.random.next();
  }
}

Deno.test("two actors that were ever in a world together never draw the same numbers", async () => {
  const deed = fc.record({
    verb: fc.constantFrom("add", "add", "roll", "roll", "roll", "remove", "move", "tick"),
    who: fc.nat(),
    x: fc.constantFrom(5, 5, 5, 5.2, 5.7, 6, -0.5, 5 + 2 ** 32),
  });
  let pairs = 0;
  await fc.assert(
    fc.property(fc.nat(), fc.array(deed, { minLength: 30, maxLength: 50 }), (seed, deeds) => {
      const room = new Room(seed);
      const dice: Die[] = [];
      const together: [Die, Die][] = [];
      for (const { verb, who, x } of deeds) {
        const die = dice[who % dice.length];
        if (verb === "add" || die === undefined) {
          const newcomer = new Die();
          for (const other of room.population) together.push([newcomer, other as Die]);
          room.add(newcomer, x, 0);
          dice.push(newcomer);
        } else if (verb === "roll") die.roll();
        else if (verb === "remove") die.remove();
        else if (verb === "move") die.x = x;
        else room.tick();
      }
      for (const die of dice) die.roll();
      pairs += together.length;
      assert(together.every(([a, b]) => a.first !== b.first));
    }),
    seeded(200),
  );
  assert(pairs > 1_000);
});

Deno.test("an actor that replaces another has the square's first stream, as stored seeds expect", () => {
  const [room, old, heir] = [new Room(7), new Die(), new Die()];
  room.add(old, 3, 4);
  old.roll();
  old.remove();
  room.add(heir, 3, 4);
  heir.roll();
  assertEquals(heir.first, Random.at(7, 0, 3, 4).next());
});
