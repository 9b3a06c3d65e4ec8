import { assertEquals } from "@std/assert";
import { EXAMPLES } from "../../../src/app/screens/shadowlife/examples.ts";
import { readWorldStrictly } from "../../../src/formats/world_file.ts";
import { buildShadowLife, type Row } from "../../../src/worlds/shadowlife/mod.ts";

function example(id: string): Row[] {
  const { file } = EXAMPLES.find((candidate) => candidate.id === id)!;
  return readWorldStrictly(new TextEncoder().encode(file));
}

function result(rows: Row[]) {
  const world = buildShadowLife({ rows, maxTicks: 500 });
  while (!world.isOver) world.tick();
  return world.outcome === "halted" ? world.status.piles : world.outcome;
}

function scenery(id: string): Row[] {
  return example(id).filter(({ kind }) => kind !== "Gatherer" && kind !== "Thief");
}

function several(count: number, row: (index: number) => Row): Row[] {
  return Array.from({ length: count }, (_, index) => row(index));
}

Deno.test("each example does what its title says", () => {
  const results = EXAMPLES.map(({ id }) => [id, result(example(id))]);
  assertEquals(Object.fromEntries(results), {
    heist: [0, 6],
    orchard: [3, 6, 3],
    adder: [7],
    multiplier: [12],
    doubler: [8],
    runaway: "overcrowded",
  });
});

Deno.test("the adder and the multiplier work for other numbers too", () => {
  const tally = (count: number, y: number) =>
    several(count, (index) => ({ kind: "Gatherer", x: (5 + index) * 64, y }));
  for (let a = 0; a <= 6; a++) {
    for (let b = 1; b <= 6; b++) {
      assertEquals(result([...scenery("adder"), ...tally(a, 0), ...tally(b, 256)]), [a + b]);
      const thieves = several(a, () => ({ kind: "Thief", x: 64, y: 128 }));
      const timer = { kind: "Gatherer", x: (1 + 4 * b) * 64, y: 128 };
      assertEquals(result([...scenery("multiplier"), ...thieves, timer]), [a * b]);
    }
  }
});
