import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import * as heirloom from "../../mod.ts";
import { PlaceTable } from "../../src/core/place_table.ts";
import { sortedBy } from "../../src/core/sorted_by.ts";
import { copyState } from "../../src/runs/copy_state.ts";
import { seeded } from "../support/properties.ts";

const { Actor, Fence, Gatherer, InputError, Pad, Sprite, TileMap } = heirloom;
type Actor = heirloom.Actor;

class Board extends heirloom.GridWorld {}
class Field extends heirloom.Game {}
class Plain extends heirloom.World<undefined> {
  readonly tiles = new TileMap();
  override get status() {
    return undefined;
  }
  protected override admit(actor: Actor) {
    this.tiles.add(actor);
  }
}
class Token extends Actor {}
class Blob extends Sprite {}
class Rail extends Fence {}

const ids = (actors: readonly Actor[]) => actors.map(({ id }) => id);
const standingAt = (world: heirloom.World, x: number, y: number) =>
  world.population.filter((it) => it.x === x && it.y === y);

interface Subject<Home> {
  coordinates: number[];
  make(): Home;
  kinds: (new () => Actor)[];
  /** Compares the maps' answers about one place with a search of everyone. */
  compare(world: Home, x: number, y: number): void;
}

/**
 * Moves actors by themselves, by others and between ticks, always through kept references, and
 * compares after every single assignment.
 */
async function holdsAfterEveryMove<Home extends heirloom.World>(subject: Subject<Home>) {
  const coordinate = fc.constantFrom(...subject.coordinates);
  const deed = fc.record({
    verb: fc.constantFrom("add", "add", "move", "move", "move", "grow", "remove"),
    by: fc.constantFrom("itself", "another", "nobody"),
    who: fc.nat(99),
    x: coordinate,
    y: coordinate,
  });
  let turnsTaken = 0;
  await fc.assert(
    fc.property(fc.array(deed, { minLength: 25, maxLength: 40 }), (deeds) => {
      const world = subject.make();
      const kept: Actor[] = [];
      const compareAll = () => {
        for (const x of subject.coordinates) {
          for (const y of subject.coordinates) subject.compare(world, x, y);
        }
      };
      for (const { verb, by, who, x, y } of deeds) {
        const actor = kept[who % kept.length];
        const doIt = () => {
          if (verb === "add" || actor === undefined) {
            const newcomer = new subject.kinds[who % subject.kinds.length]();
            newcomer.act = () => {};
            world.add(newcomer, x, y);
            kept.push(newcomer);
          } else if (verb === "remove") actor.remove();
          else if (verb === "grow") Object.assign(actor, { size: Math.abs(x) });
          else {
            actor.x = x;
            compareAll();
            actor.y = y;
          }
          compareAll();
        };
        const doer = { itself: actor, another: world.population[0], nobody: undefined }[by];
        try {
          if (doer === undefined) doIt();
          else {
            doer.act = () => (turnsTaken++, doIt());
            world.tick();
          }
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
        if (doer) doer.act = () => {};
        compareAll();
      }
    }),
    seeded(25),
  );
  assert(turnsTaken > 100);
}

Deno.test("a grid agrees with a search of everyone after every move", () =>
  holdsAfterEveryMove({
    coordinates: [0, 1, 2, 3, 0.5],
    make: () => new Board(1, 3, 3),
    kinds: [Token],
    compare(board, x, y) {
      const here = standingAt(board, x, y);
      const found = board.squares.at(x, y);
      assert(found === undefined ? here.length === 0 : here.includes(found));
      const isSquare = [x, y].every((it) => [0, 1, 2].includes(it));
      assertEquals(board.isFree(x, y), isSquare && here.length === 0);
      const near = board.population.filter((it) =>
        Math.max(Math.abs(it.x - x), Math.abs(it.y - y)) <= 1
      );
      assertEquals(ids(board.squares.near(x, y, 1)).sort().join(), ids(near).sort().join());
    },
  }));

Deno.test("a tile map agrees with a search of everyone after every move", () =>
  holdsAfterEveryMove({
    coordinates: [0, -64, 0.5, 2 ** 32],
    make: () => new Plain(1),
    kinds: [Token],
    compare(plain, x, y) {
      const here = standingAt(plain, x, y);
      assertEquals(ids(plain.tiles.at(x, y)).join(), ids(here).join());
      assert(plain.tiles.firstAt(x, y) === here[0]);
      assertEquals(plain.tiles.isShared(x, y), here.length > 1);
    },
  }));

Deno.test("ShadowLife agrees with a search of everyone after every move", () =>
  holdsAfterEveryMove({
    coordinates: [0, 64, -1],
    make: () => new heirloom.ShadowLife(1),
    kinds: [Gatherer, Fence, Rail, Pad, heirloom.Thief],
    compare(world, x, y) {
      const here = standingAt(world, x, y);
      const has = (kind: abstract new () => Actor) => here.some((it) => it instanceof kind);
      assertEquals(
        [world.isBlocked(x, y), world.hasGathererAt(x, y), world.hostAt(x, y) !== undefined],
        [has(Fence), has(Gatherer), has(heirloom.Fixture)],
      );
    },
  }));

Deno.test("a game agrees with a search of everyone after every move or change of size", () =>
  holdsAfterEveryMove({
    coordinates: [-3.1, 1.9, 2.3, 17.7],
    make: () => new Field(1, 20, 20),
    kinds: [Blob],
    compare(field, x, y) {
      for (const blob of standingAt(field, x, y) as Blob[]) {
        const others = field.all(Blob).filter((it) => it !== blob);
        const near = others.filter((it) => blob.distanceTo(it) <= 4.5);
        const touching = others.filter((it) =>
          blob.distanceTo(it) <= 0.4 * (blob.size + it.size) + 1e-9
        );
        assertEquals(ids(blob.near(Blob, 4.5)).sort().join(), ids(near).sort().join());
        assertEquals(ids(blob.touching(Blob)).sort().join(), ids(touching).sort().join());
      }
    },
  }));

Deno.test("a turn may cross a taken square, but may not end on one", () => {
  const [board, hopper, stone] = [new Board(1, 2, 2), new Token(), new Token()];
  board.add(hopper, 0, 0);
  board.add(stone, 1, 0);
  hopper.act = () => [hopper.x, hopper.y] = [1, 1];
  board.tick();
  assert(board.squares.at(1, 1) === hopper && board.squares.at(1, 0) === stone);
  hopper.act = () => hopper.y = 0;
  assertThrows(() => board.tick(), InputError, "A Token moved to square 1, 0, which is taken");
  assert(board.squares.at(1, 1) === hopper && board.squares.at(1, 0) === stone);
});

Deno.test("a tile map forgets the ground that a wanderer has left", () => {
  const [plain, wanderer] = [new Plain(1), new Token()];
  plain.add(wanderer, 0, 0);
  const weight = copyState(plain)!.weight;
  while (wanderer.x < 1_000_000) wanderer.x += 64;
  assertEquals([plain.tiles.at(wanderer.x, 0).length, copyState(plain)!.weight], [1, weight]);
});

Deno.test("an actor of a copied world tells the copy's map, and not the original's", () => {
  const board = new Board(1, 2, 1);
  board.add(new Token(), 0, 0);
  const copy = copyState(board)!.state;
  copy.population[0].x = 1;
  assertEquals([board.isFree(1, 0), copy.isFree(1, 0), copy.isFree(0, 0)], [true, false, true]);
});

Deno.test("a place table holds what a Map would, through growing, deleting and clearing", async () => {
  const coordinate = fc.oneof(fc.integer({ min: -4, max: 4 }), fc.constantFrom(0.5, 2 ** 40));
  const deeds = fc.array(fc.tuple(coordinate, coordinate, fc.nat(2)), {
    minLength: 150,
    maxLength: 200,
  });
  const table = new PlaceTable<number>();
  await fc.assert(
    fc.property(deeds, (deeds) => {
      const expected = new Map<string, number>();
      table.clear();
      for (const [x, y, value] of deeds) {
        assertEquals(table.get(x, y), expected.get(`${x},${y}`));
        if (value === 0) table.delete(x, y), expected.delete(`${x},${y}`);
        else table.set(x, y, value), expected.set(`${x},${y}`, value);
      }
      for (const [x, y] of deeds) assertEquals(table.get(x, y), expected.get(`${x},${y}`));
    }),
    seeded(30),
  );
});

Deno.test("sortedBy gives what the language's own stable sort gives", async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat()), { maxLength: 12 }), (pairs) => {
      assertEquals(sortedBy(pairs, ([rank]) => rank), pairs.toSorted((a, b) => a[0] - b[0]));
    }),
    seeded(100),
  );
});
