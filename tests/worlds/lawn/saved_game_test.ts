import { assert, assertEquals, assertThrows } from "@std/assert";
import { InputError } from "../../../src/core/input_error.ts";
import { PlannerBot } from "../../../src/runs/bots/planner_bot.ts";
import { Survey } from "../../../src/runs/bots/survey.ts";
import { type Lawn, layLawn, readSavedGame } from "../../../src/worlds/lawn/mod.ts";
import sample from "../../samples/lawn_game_v1.json" with { type: "json" };
import { wait } from "./support.ts";

function playOn(lawn: Lawn, time: number) {
  for (let second = 0; second < time && !lawn.isOver; second++) {
    for (const command of new PlannerBot().decide(new Survey(lawn.frame()))) lawn.obey(command);
    wait(lawn, 1);
  }
}

const resume = (saved: unknown) => layLawn(0, { resume: readSavedGame(saved), saving: true });

Deno.test("a game saved at any moment resumes with the same units, sun and waves", () => {
  const lawn = layLawn(2, { level: 8, saving: true });
  const unitsOf = ({ units }: Lawn) =>
    units.map(({ x, y, looks }) => ({ x, y, ...looks, effects: "" }));
  for (playOn(lawn, 10); !lawn.isOver; playOn(lawn, 10)) {
    const resumed = resume(JSON.parse(JSON.stringify(lawn.status.saved)));
    assertEquals(unitsOf(resumed), unitsOf(lawn));
    assertEquals({ ...resumed.status, reply: lawn.status.reply }, lawn.status);
  }
  assertEquals(lawn.status.spawned.Groundskeeper, 1);
});

Deno.test("a saved game of version 1 opens and plays to its end", () => {
  const lawn = resume(sample);
  assertEquals([lawn.level, lawn.status.sun], [sample.level, sample.sun]);
  assertEquals(lawn.population.length, sample.actors.length);
  playOn(lawn, 1000);
  assert(lawn.isOver);
});

Deno.test("kinds and fields that no longer exist are skipped", () => {
  const actors = [
    { kind: "Cabbage", x: 0, y: 0, changes: {} },
    { kind: "Stump", x: 1, y: 0, changes: { health: 300, bark: 2, act: 1 } },
  ];
  const lawn = resume({ ...sample, actors });
  lawn.tick();
  assertEquals(lawn.plantsIn(0).map(({ looks }) => looks.health), [300]);
});

Deno.test("a damaged or newer saved game is refused with the cause", () => {
  assertThrows(() => resume(null), InputError, "version 1");
  assertThrows(() => resume({ ...sample, version: 2 }), InputError, "got 2");
  for (const field of Object.keys(sample)) {
    assertThrows(() => resume({ ...sample, [field]: "junk" }), InputError);
  }
});
