import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { Actor, GridWorld, InputError, PlaceSet, TileMap, World } from "../../src/core/mod.ts";
import { NOWHERE, PlaceTable } from "../../src/core/place_table.ts";
import { sortedBy } from "../../src/core/sorted_by.ts";
import { copyState } from "../../src/runs/copy_state.ts";
import { seeded } from "../support/properties.ts";

class Token extends Actor {
  plan = () => {};
  override act() {
    this.plan();
  }
}

class Board extends GridWorld<Token> {}

class Plain extends World<undefined> {
  readonly tiles = new TileMap(64);
  override get status() {
    return undefined;
  }
  override release(actor: Actor) {
    super.release(actor);
    this.tiles.remove(actor);
  }
  protected override admit(actor: Actor) {
    this.tiles.add(actor);
  }
}

const deed = (coordinate: fc.Arbitrary<number>) =>
  fc.record({
    verb: fc.constantFrom("add", "add", "move", "move", "push", "remove"),
    who: fc.nat(),
    x: coordinate,
    y: coordinate,
  });

Deno.test("a grid agrees with its actors' x and y, whatever is assigned or refused", async () => {
  const coordinate = fc.constantFrom(0, 1, 2, 0, 1, 2, 3, -1, 0.5, NaN);
  await fc.assert(
    fc.property(fc.array(deed(coordinate), { minLength: 30, maxLength: 60 }), (deeds) => {
      const board = new Board(1, 3, 3);
      for (const { verb, who, x, y } of deeds) {
        const tokens = board.population as Token[];
        const [actor, other] = [who, who >> 4].map((index) => tokens[index % tokens.length]);
        try {
          if (verb === "add" || actor === undefined) board.add(new Token(), x, y);
          else {
            const subject = () => verb === "push" ? board.squares.at(other.x, other.y)! : actor;
            actor.plan = () => {
              actor.plan = () => {};
              Object.assign(subject(), { x, y });
              if (verb === "remove") actor.remove();
            };
            board.tick();
          }
        } catch (error) {
          assert(error instanceof InputError);
        }
        const inReadingOrder = board.population.sort((a, b) => a.y - b.y || a.x - b.x);
        assertEquals(
          board.squares.near(1, 1, 1).map(({ id }) => id),
          inReadingOrder.map(({ id }) => id),
        );
      }
    }),
    seeded(100),
  );
});

Deno.test("a tile map finds whoever a search of everyone would find", async () => {
  const near = fc.constantFrom(0, 64, 192, 256, -64, 1, 0.5);
  const anywhere = fc.oneof(near, fc.constantFrom(2 ** 32, 2 ** 32 + 64, -(2 ** 31)));
  const stories = [near, anywhere].map((it) =>
    fc.array(deed(it), { minLength: 50, maxLength: 70 })
  );
  await fc.assert(
    fc.property(fc.oneof(...stories), (deeds) => {
      const plain = new Plain(1);
      for (const { verb, who, x, y } of deeds) {
        const actor = plain.population[who % plain.population.length];
        if (verb === "add" || actor === undefined) plain.add(new Token(), x, y);
        else if (verb === "remove") actor.remove();
        else if (verb === "push") Object.assign(plain.tiles.at(actor.x, actor.y)[0], { x, y });
        else plain.tiles.catchUpWith(Object.assign(actor, { x, y }));
        plain.tiles.catchUp();
        plain.tiles.patrol();
        for (const place of deeds) {
          const here = plain.population.filter(({ x, y }) => x === place.x && y === place.y);
          assertEquals(
            plain.tiles.at(place.x, place.y).map(({ id }) => id),
            here.map(({ id }) => id),
          );
        }
      }
    }),
    seeded(40),
  );
});

Deno.test("a tile map forgets the ground that a wanderer has left", () => {
  const plain = new Plain(1);
  const wanderer = new Token();
  plain.add(wanderer, 0, 0);
  while (wanderer.x < 5_000_000) {
    wanderer.x += 64;
    plain.tiles.catchUpWith(wanderer);
  }
  assertEquals(plain.tiles.at(wanderer.x, 0).length, 1);
  assert(copyState(plain)!.weight < 5_000);
});

Deno.test("a place table numbers places as a Map would, through growing and clearing", async () => {
  const coordinate = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.maxSafeInteger());
  const table = new PlaceTable();
  await fc.assert(
    fc.property(fc.array(fc.tuple(coordinate, coordinate), { size: "large" }), (places) => {
      const expected = new Map<string, number>();
      table.clear();
      for (const [x, y] of places) {
        assertEquals(table.find(x, y), expected.get(`${x},${y}`) ?? NOWHERE);
        if (!expected.has(`${x},${y}`)) expected.set(`${x},${y}`, expected.size + 1);
        assertEquals(table.add(x, y), expected.get(`${x},${y}`));
      }
    }),
    seeded(30),
  );
});

Deno.test("a place set forgets its places however often it is cleared, on its map or off it", () => {
  const plain = new Plain(1);
  for (let column = 0; column < 20; column++) plain.add(new Token(), column * 64, 0);
  const places = new PlaceSet(plain.tiles);
  const holds = () => [[64, 0], [65, 0], [0, 640], [0, 0]].map(([x, y]) => places.has(x, y));
  places.clear();
  for (const [x, y] of [[64, 0], [65, 0], [0, 640]]) places.add(x, y);
  assertEquals(holds(), [true, true, true, false]);
  for (let clearing = 0; clearing < 600; clearing++) {
    places.clear();
    assert(!holds().includes(true));
  }
});

Deno.test("sortedBy gives what the language's own stable sort gives", async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat()), { maxLength: 12 }), (pairs) => {
      assertEquals(sortedBy(pairs, ([rank]) => rank), pairs.toSorted((a, b) => a[0] - b[0]));
    }),
    seeded(100),
  );
});
