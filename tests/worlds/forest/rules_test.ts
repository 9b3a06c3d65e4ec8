import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { Direction } from "../../../src/core/mod.ts";
import * as woods from "../../../src/worlds/forest/mod.ts";

const { growForest, Red, Yellow, Green, Blue } = woods;
const STRAIGHT_ON = { keepHeadingChance: 1, safeGoes: 99 };

function after(turns: number, ...picture: string[]) {
  const forest = growForest(1, { picture });
  while (forest.ticks < turns) forest.tick();
  return forest.picture;
}

/** A row in which wanderers head right until they are blocked, and Greens do not die. */
function lane(row: string, rules: Partial<woods.ForestRules> = {}) {
  const forest = growForest(1, { picture: [row], rules: { ...STRAIGHT_ON, ...rules } });
  for (const creature of forest.population) face(creature, Direction.RIGHT);
  return forest;
}

function face(creature: object, heading: Direction) {
  Object.assign(creature, { heading });
}

function play(forest: woods.Forest, turns: number) {
  for (let turn = 0; turn < turns; turn++) forest.tick();
  return forest.picture[0];
}

/** How often each outcome comes up, over many seeds. */
function shares(outcome: (seed: number) => unknown): Record<string, number> {
  const SEEDS = 6_000;
  const found: Record<string, number> = {};
  for (let seed = 0; seed < SEEDS; seed++) {
    const key = String(outcome(seed));
    found[key] = (found[key] ?? 0) + 1 / SEEDS;
  }
  return found;
}

function assertShares(actual: Record<string, number>, expected: Record<string, number>) {
  assertEquals(Object.keys(actual).sort(), Object.keys(expected).sort());
  for (const key in expected) assertAlmostEquals(actual[key], expected[key], 0.02);
}

function loneBlue(seed: number, side: number, rules = {}) {
  const forest = growForest(seed, { picture: Array(side).fill(".".repeat(side)), rules });
  const blue = new Blue();
  forest.add(blue, side >> 1, side >> 1);
  return { forest, blue };
}

Deno.test("the classic forest is 10 by 10, with 10 Greens and 5 of each other kind", () => {
  const { width, height, census } = growForest(1).status;
  assertEquals([width, height, census], [10, 10, { Red: 5, Yellow: 5, Green: 10, Blue: 5 }]);
});

Deno.test("starting creatures take random squares in a random order", () => {
  const counts = { Red: 1, Yellow: 1, Green: 0, Blue: 0 };
  const first = (seed: number) => {
    const [{ constructor, x }] = growForest(seed, { width: 2, height: 1, counts }).population;
    return constructor.name + x;
  };
  assertShares(shares(first), { Red0: 1 / 4, Red1: 1 / 4, Yellow0: 1 / 4, Yellow1: 1 / 4 });
});

Deno.test("a picture's creatures arrive in reading order", () => {
  const { population } = growForest(1, { picture: [".BY", "GR."] });
  assertEquals(population.map((creature) => creature.constructor), [Blue, Yellow, Green, Red]);
});

Deno.test("the oldest goes first, and nobody goes twice", () => {
  assertEquals(play(lane("RR.."), 1), "R.R.");
  const forest = lane(".R..");
  const younger = new Red();
  forest.add(younger, 0, 0);
  face(younger, Direction.RIGHT);
  assertEquals(play(forest, 1), ".RR.");
});

Deno.test("one that is replaced loses its go, and its replacement waits for the next turn", () => {
  const forest = lane("BR..");
  assertEquals(play(forest, 1), "BY..");
  assertEquals(forest.population.map(({ id }) => id), [1, 3]);
});

Deno.test("a new creature is as likely to face one way as another", () => {
  const heading = (seed: number) => loneBlue(seed, 1).blue.looks.heading;
  assertShares(shares(heading), { up: 1 / 4, down: 1 / 4, left: 1 / 4, right: 1 / 4 });
});

Deno.test("a wanderer keeps its heading 3 times in 4, or takes any of the other three", () => {
  const step = (seed: number) => {
    const { forest, blue } = loneBlue(seed, 3);
    face(blue, Direction.UP);
    forest.tick();
    return [blue.x, blue.y];
  };
  assertShares(shares(step), { "1,0": 3 / 4, "0,1": 1 / 12, "2,1": 1 / 12, "1,2": 1 / 12 });
});

Deno.test("a blocked wanderer stays put and picks one of the other three headings", () => {
  const next = (seed: number) => {
    const { forest, blue } = loneBlue(seed, 1, STRAIGHT_ON);
    face(blue, Direction.UP);
    forest.tick();
    return [blue.x, blue.y, blue.looks.heading];
  };
  assertShares(shares(next), { "0,0,left": 1 / 3, "0,0,right": 1 / 3, "0,0,down": 1 / 3 });
});

Deno.test("an undisturbed Red breeds on turns 6, 12 and 18, on the square it left", () => {
  const forest = lane("R" + ".".repeat(30));
  const births = [];
  forest.frame();
  while (forest.ticks < 18) {
    forest.tick();
    const { events } = forest.frame();
    if (events.some(({ type, actor }) => type === "bred" && actor === 1)) births.push(forest.ticks);
    // The babies are taken away, so that none gets in its parent's way.
    for (const baby of forest.population.slice(1)) {
      assertEquals(baby.x, forest.ticks - 1);
      baby.remove();
    }
  }
  assertEquals(births, [6, 12, 18]);
});

/** Whether the last Red of a row is ready, after each go in which it is made to face right. */
function readiness(row: string, goes: number) {
  const forest = lane(row);
  const red = forest.population.findLast((creature) => creature instanceof Red)!;
  return Array.from({ length: goes }, () => {
    for (const creature of forest.population) face(creature, Direction.RIGHT);
    forest.tick();
    return Number(red.looks.ready);
  }).join("");
}

Deno.test("a Red's own bump resets its count", () =>
  assertEquals(readiness("R....G", 7), "0000000"));
Deno.test("meeting the edge is no bump", () => assertEquals(readiness("R", 6), "000011"));
Deno.test("being bumped resets nothing", () => assertEquals(readiness("RR", 6), "000011"));
Deno.test("a ready Red stays ready", () => assertEquals(readiness("R.....G", 8), "00001111"));

Deno.test("a Yellow goes right, else down, else up, and never left", () => {
  assertEquals(after(1, "...", ".Y.", "..."), ["...", "..Y", "..."]);
  assertEquals(after(1, "...", ".YG", "..."), ["...", "..G", ".Y."]);
  assertEquals(after(1, "...", ".YG", ".G."), [".Y.", "..G", ".G."]);
});

Deno.test("a Yellow that is boxed in becomes a Green", () => {
  assertEquals(after(1, ".G.", ".YG", ".G."), [".G.", ".GG", ".G."]);
});

Deno.test("a Yellow steps off any edge and in at the opposite one, if that is free", () => {
  assertEquals(after(1, "..Y"), ["Y.."]);
  assertEquals(after(1, "..", "..", "GY"), [".Y", "..", "G."]);
  assertEquals(after(1, "YG", "G.", ".."), [".G", "G.", "Y."]);
});

Deno.test("a Yellow's own square counts as occupied", () => {
  assertEquals(after(1, "Y"), ["G"]);
  assertEquals(after(1, "Y", "."), [".", "Y"]);
});

Deno.test("a Green never moves, survives 5 goes, and then dies 1 time in 5", () => {
  const lastGo = (seed: number) => {
    const forest = growForest(seed, { picture: [".G."] });
    while (forest.picture[0] === ".G." && forest.ticks < 8) forest.tick();
    assert([".G.", "..."].includes(forest.picture[0]));
    return forest.ticks;
  };
  assertShares(shares(lastGo), { 6: 1 / 5, 7: 4 / 25, 8: 16 / 25 });
});

Deno.test("a Blue turns Red to Yellow, Yellow to Green, Green to Blue and Blue to Red", () => {
  assertEquals(["BR", "BY", "BG", "BB"].map((row) => play(lane(row), 1)), ["BY", "BG", "BB", "BR"]);
});

Deno.test("a replacement inherits no age", () => {
  const forest = lane("G", { safeGoes: 5, deathChance: 1 });
  play(forest, 4);
  forest.creatureAt(0, 0)!.become(new Green());
  assertEquals([play(forest, 5), play(forest, 1)], ["G", "."]);
});

Deno.test("Red and Blue inherit their movement", () => {
  for (const kind of [Red, Blue]) assert(!Object.hasOwn(kind.prototype, "move"));
});
