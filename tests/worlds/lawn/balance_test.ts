import { assert, assertEquals } from "@std/assert";
import { BOTS } from "../../../src/runs/bots/roster.ts";
import { ENDLESS, PLANTS } from "../../../src/worlds/lawn/mod.ts";

function gamesOf(bot: string, level: number, seeds = 20) {
  return Array.from({ length: seeds }, (_, index) => new BOTS[bot]().play(index + 1, level).status);
}

const winsIn = (games: { outcome: string }[]) => games.filter((it) => it.outcome === "won").length;

Deno.test("doing nothing always loses level 1", () => {
  assertEquals(winsIn(gamesOf("idle", 1)), 0);
});

Deno.test("buying on impulse wins the first level but not the last", () => {
  assert(winsIn(gamesOf("greedy", 1)) >= 16);
  assert(winsIn(gamesOf("greedy", 8)) <= 4);
});

Deno.test("planning wins every level, and uses every plant", () => {
  const used = new Set<string>();
  for (let level = 1; level < ENDLESS; level++) {
    const games = gamesOf("planner", level);
    assert(winsIn(games) >= 14, `level ${level}: ${winsIn(games)} wins`);
    for (const { planted } of games) Object.keys(planted).forEach((kind) => used.add(kind));
  }
  assertEquals(used, new Set(PLANTS.map(({ name }) => name)));
});

Deno.test("the endless mode beats every bot", () => {
  for (const bot of Object.keys(BOTS)) {
    assertEquals(gamesOf(bot, ENDLESS, 2).map(({ outcome }) => outcome), ["lost", "lost"]);
  }
});
