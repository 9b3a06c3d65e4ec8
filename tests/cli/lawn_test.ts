import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { heirloom } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

permittedTest("lawn --json reports a whole game, the same for the same seed", async () => {
  const args = ["lawn", "--bot", "planner", "--seed", "4", "--level", "2", "--json"];
  const first = await heirloom(...args);
  const { outcome, level, wave, ticks, planted, spawned } = JSON.parse(first.out);
  assertEquals([first.code, outcome, level, wave], [0, "won", 2, 5]);
  assert(ticks > 0 && planted.Sunbell > 0 && spawned.Sprinter > 0);
  assertEquals(await heirloom(...args), first);
});

permittedTest("lawn names its seed when it picks one, and tells the result in words", async () => {
  const { out, err } = await heirloom("lawn", "--bot", "idle", "--level", "endless");
  assertStringIncludes(out, "idle lost level 9, Endless Night");
  assertStringIncludes(err, "Seed ");
});

permittedTest("lawn --table counts wins", async () => {
  const { out } = await heirloom("lawn", "--table", "--bot", "idle", "--level", "1");
  assertStringIncludes(out, "| 1 First Sprouts | 0 |");
});

permittedTest("lawn names the cause of a mistake", async () => {
  const mistakes = [
    [[], "--bot"],
    [["--bot", "clever"], '"clever"'],
    [["--bot", "idle", "--level", "0"], "--level"],
  ] as const;
  for (const [args, cause] of mistakes) {
    const { code, out, err } = await heirloom("lawn", ...args);
    assertEquals([code, out], [1, ""]);
    assertStringIncludes(err, cause);
  }
});
