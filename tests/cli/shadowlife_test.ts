import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Progress } from "../../src/cli/system/progress.ts";
import { heirloom, inTempFolder, ROOT } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

const USAGE = "usage: ShadowLife <tick rate> <max ticks> <world file>\n";
const LANE = "Tree,64,0\nGatherer,128,0\nStockpile,128,0\nFence,0,0\n";

function run(world: string, ...args: string[]) {
  return inTempFolder(async (folder) => {
    const path = `${folder}/my world.csv`;
    await Deno.writeTextFile(path, world);
    const { code, out, err } = await heirloom("shadowlife", ...args, path);
    return { code, out: out.replace(path, "FILE"), err };
  });
}

permittedTest("a run prints its ticks and piles, or that it timed out", async () => {
  assertEquals(await run(LANE, "0", "8"), { code: 0, out: "8 ticks\n3\n", err: "" });
  assertEquals(await run(LANE, "--headless", "0", "7"), { code: 255, out: "Timed out\n", err: "" });
});

permittedTest("ticks are at least the tick rate apart", async () => {
  const start = performance.now();
  await run(LANE, "100", "8");
  assert(performance.now() - start >= 700);
});

permittedTest("wrong arguments get the usage line, and the cause on standard error", async () => {
  for (const args of [["0"], ["-1", "5"], ["0", "2.5"], ["0", "5", "--fast"]]) {
    const { code, out, err } = await run(LANE, ...args);
    assertEquals([code, out, err === ""], [255, USAGE, false]);
  }
});

permittedTest("a missing file and a bad line get their exact words", async () => {
  const missing = await heirloom("shadowlife", "0", "1", "no such.csv");
  assertEquals([missing.code, missing.out], [255, 'error: file "no such.csv" not found\n']);
  const bad = await run("Pad,0,0\npad,0,0\n", "--strict", "0", "1");
  assertEquals([bad.code, bad.out], [255, 'error: in file "FILE" at line 2\n']);
  assertStringIncludes(bad.err, "The nearest is Pad");
});

permittedTest("too many walkers print nothing, name the limit and exit with 1", async () => {
  const runaway = `${ROOT}assets/worlds/runaway.csv`;
  const { code, out, err } = await heirloom("shadowlife", "0", "9999", runaway);
  assertEquals([code, out], [1, ""]);
  assertStringIncludes(err, "1,000,000");
});

permittedTest("--trace describes every tick, and --json the result", async () => {
  const { out } = await run(`Thief,0,192\nPad,0,128\n${LANE}`, "--trace", "--json", "0", "1");
  assertEquals(out.split("\n"), [
    "0 Gatherer 128,0 left active empty",
    "0 Thief 0,192 up active empty",
    "0 Tree 64,0 3",
    "0 Stockpile 128,0 0",
    "1 Gatherer 64,0 right active carrying",
    "1 Thief 0,128 up active empty consuming",
    "1 Tree 64,0 2",
    "1 Stockpile 128,0 0",
    '{"outcome":"timed out","ticks":1,"piles":[{"kind":"Stockpile","x":128,"y":0,"fruit":0}]}',
    "",
  ]);
});

Deno.test("progress shows after a second, only at a terminal, and is wiped at the end", () => {
  const shown = (isTerminal: boolean) => {
    let time = 0, text = "";
    const writeSync = (bytes: Uint8Array) => (text += new TextDecoder().decode(bytes)).length;
    const progress = new Progress(false, { isTerminal: () => isTerminal, writeSync }, () => time);
    for (time of [500, 1_000, 1_100]) progress.update(() => `At ${time}`);
    progress.clear();
    return text;
  };
  assertEquals(shown(true), "\r\x1b[KAt 1000 (Ctrl+C stops)\r\x1b[K");
  assertEquals(shown(false), "");
});
