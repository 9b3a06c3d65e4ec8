import { assertEquals, assertRejects } from "@std/assert";
import { linkFor, setupIn } from "../../../src/app/screens/forest/address.ts";
import { dabsIn, historyOf } from "../../../src/app/screens/forest/painting.ts";
import { settingsOf } from "../../../src/app/screens/forest/setup.ts";
import { spreadsOf, survey } from "../../../src/app/screens/forest/survey.ts";
import { InputError } from "../../../src/core/mod.ts";
import { countsIn } from "../../../src/formats/census_table.ts";
import { Run } from "../../../src/runs/run.ts";
import type { Forest } from "../../../src/worlds/forest/mod.ts";
import sample from "../../samples/forest_link_v1.txt" with { type: "text" };

const SETUP = {
  numbers: { seed: 9, death: 0.5 },
  picture: ["R..", "..G"],
  dabs: [{ tick: 0, letter: "B", x: 1, y: 0 }, { tick: 2, letter: ".", x: 2, y: 1 }],
};

const opened = (query: string) => setupIn(new URLSearchParams(query.trim()));

Deno.test("a link of version 1 still opens, and so does a new one", async () => {
  assertEquals(await opened(sample), SETUP);
  assertEquals(await opened((await linkFor(SETUP)).split("?")[1]), SETUP);
});

Deno.test("a wrong address is refused with its cause", async () => {
  await assertRejects(() => opened("width=0"), InputError, "Width must be a whole number");
  await assertRejects(() => opened("keep=often"), InputError, "from 0 to 1");
  await assertRejects(() => opened("red=100"), InputError, "more creatures (120)");
  await assertRejects(() => opened("paint=1.damaged"), InputError, "damaged");
});

Deno.test("painting survives the trip through a run's history", () => {
  assertEquals(dabsIn(historyOf(SETUP.dabs)), SETUP.dabs);
});

Deno.test("a survey counts what the scene's run would show, seed after seed", async () => {
  const tallies = await Array.fromAsync(survey(SETUP, 3, 12));
  assertEquals(tallies.map(({ seed }) => seed), [9, 10, 11]);
  for (const { seed, turns } of tallies) {
    const history = historyOf(SETUP.dabs);
    const run = new Run({ world: "forest", seed, settings: settingsOf(SETUP), history });
    for (const counts of turns) {
      assertEquals(counts, countsIn((run.world as Forest).census));
      run.step();
    }
  }
});

Deno.test("a survey can be stopped, and refuses a forest that is too large", async () => {
  const large = { numbers: { width: 300, height: 300, red: 20_000 }, dabs: [] };
  assertEquals(await Array.fromAsync(survey(large, 200, 2_000, AbortSignal.abort())), []);
  const tooLarge = { numbers: { width: 301, height: 300 }, dabs: [] };
  await assertRejects(() => survey(tooLarge, 1, 1).next(), InputError, "300 × 300");
});

Deno.test("a spread holds the mean, the least and the most of each turn", () => {
  const tallies = [1, 2, 6].map((reds) => ({ seed: 0, turns: [[5, 0, 0, 0], [reds, 0, 0, 0]] }));
  assertEquals(spreadsOf(tallies)[0], { mean: [5, 3], least: [5, 1], most: [5, 6] });
});
