import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import * as heirloom from "../../mod.ts";
import { PlannerBot } from "../../src/runs/bots/planner_bot.ts";
import { Survey } from "../../src/runs/bots/survey.ts";
import first from "../samples/lawn_game_v1.json" with { type: "json" };
import second from "../samples/lawn_game_v2.json" with { type: "json" };
import { seeded } from "../support/properties.ts";
import { wait } from "../worlds/lawn/support.ts";

const { InputError, layLawn, PLANTS, readSavedGame, ZOMBIES } = heirloom;

function playOn(lawn: heirloom.Lawn, time: number) {
  for (let second = 0; second < time && !lawn.isOver; second++) {
    for (const command of new PlannerBot().decide(new Survey(lawn.frame()))) lawn.obey(command);
    wait(lawn, 1);
  }
}

const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value));
const resume = (saved: unknown, guests: heirloom.Kind[] = []) =>
  layLawn(0, { resume: readSavedGame(asStored(saved)), saving: true }, guests);

/** Every field of every actor, so that one which the format forgets is noticed at once. */
const fieldsOf = (lawn: heirloom.Lawn) =>
  lawn.population.map((actor) => ({
    ...actor,
    world: undefined,
    engineRecord: { ...actor.engineRecord, actor: undefined },
  }));

function assertGoesOnAlike(lawn: heirloom.Lawn, guests: heirloom.Kind[] = []) {
  const resumed = resume(lawn.status.saved, guests);
  assertEquals(fieldsOf(resumed), fieldsOf(lawn));
  for (const each of [lawn, resumed]) each.frame();
  for (let second = 0; second < 15; second++) {
    const commands = new PlannerBot().decide(new Survey(lawn.frame()));
    for (const each of [lawn, resumed]) {
      for (const command of commands) each.obey(command);
      wait(each, 1);
    }
    assertEquals(asStored(resumed.frame()), asStored(lawn.frame()));
  }
}

Deno.test("a game saved at any moment goes on exactly as the unsaved one does", async () => {
  const kindIn = (kinds: readonly heirloom.Kind[]) =>
    fc.constantFrom(...kinds.map((it) => it.name));
  const plants = fc.array(kindIn(PLANTS), { minLength: 15, maxLength: 25 });
  const zombies = fc.array(kindIn(ZOMBIES), { minLength: 5, maxLength: 10 });
  const seen = new Set<string>();
  await fc.assert(
    fc.property(fc.nat(), plants, zombies, fc.nat(700), fc.boolean(), (seed, a, b, ticks, auto) => {
      const units = [
        ...a.map((kind, at) => ({ kind, x: Math.floor(at / 5), y: at % 5 })),
        ...[...b, "Groundskeeper"].map((kind, at) => ({ kind, x: 7, y: at % 5 })),
      ];
      const lawn = layLawn(seed, { level: 9, units, saving: true, autoCollect: auto });
      lawn.units.at(-1)!.takeDamage(seed % 2_000);
      while (lawn.ticks < ticks && !lawn.isOver) lawn.tick();
      if (lawn.isOver) return;
      for (const { kind, state } of readSavedGame(lawn.status.saved).actors) {
        for (const word of [kind, state.tactic ?? "", ...Object.keys(state)]) seen.add(word);
      }
      assertGoesOnAlike(lawn);
    }),
    seeded(40),
  );
  const wanted = ["chill", "FrostSeed", "Conker", "Sun", "march", "rally", "rampage", "Crawler"];
  assertEquals(wanted.filter((word) => !seen.has(word)), []);
});

Deno.test("a learner's zombie keeps its own fields and its luck", () => {
  class Dawdler extends heirloom.Shambler {
    private mood = "calm";
    private steps = 0;
    protected override move() {
      this.mood = this.random.pick(["keen", "idle"]);
      if (this.mood === "keen" && this.steps++ % 2 === 0) super.move();
    }
  }
  const units = [{ kind: "Dawdler", x: 8, y: 1 }];
  const lawn = layLawn(3, { level: 2, units, saving: true }, [Dawdler]);
  wait(lawn, 2);
  assertGoesOnAlike(lawn, [Dawdler]);
});

Deno.test("a saved game of each version opens whole and plays to its end", () => {
  for (const sample of [first, second]) {
    const lawn = resume(sample);
    assertEquals([lawn.level, lawn.status.sun], [sample.level, sample.sun]);
    assertEquals(lawn.population.length, sample.actors.length);
    playOn(lawn, 1000);
    assert(lawn.isOver);
  }
  assertEquals(resume(second).status.saved, second);
  const hopper = readSavedGame(resume(first).status.saved).actors[19];
  assertEquals([hopper.state.health, hopper.state.previousX], [50, 7.718999999999987]);
});

Deno.test("a boss of version 1 takes up the tactic that its wounds call for", () => {
  const wounds = [{ armour: 5 }, { armour: 0 }, { armour: 0, health: 525 }, {
    armour: 0,
    health: 524,
  }];
  const actors = wounds.map((changes, y) => ({ kind: "Groundskeeper", x: 8, y, changes }));
  const costumes = resume({ ...first, actors }).units.map(({ looks }) => looks.costume);
  assertEquals(costumes, ["", "bare", "bare", "furious"]);
});

Deno.test("kinds and fields that no longer exist are skipped", () => {
  const actors = [
    { kind: "Cabbage", x: 0, y: 0, changes: {} },
    { kind: "Stump", x: 1, y: 0, changes: { health: 300, bark: 2, act: 1 } },
  ];
  const lawn = resume({ ...first, actors });
  lawn.tick();
  assertEquals(lawn.plantsIn(0).map(({ looks }) => looks.health), [300]);
});

Deno.test("a damaged or newer saved game is refused with the cause", () => {
  assertThrows(() => resume(null), InputError, "version 1 or 2");
  assertThrows(() => resume({ ...second, version: 3 }), InputError, "got 3");
  assertThrows(() => resume({ ...second, ticks: 1e15, wave: 1e12 }), InputError, "clock");
  for (const junk of ["junk", null]) {
    for (const sample of [first, second]) {
      for (const field of Object.keys(sample)) {
        assertThrows(() => resume({ ...sample, [field]: junk }), InputError);
      }
    }
    const [actor] = second.actors;
    const damaged = [
      ...["id", "x", "y", "state"].map((field) => ({ ...actor, [field]: junk })),
      ...["health", "chill", "tactic"].map((name) => ({ ...actor, state: { [name]: junk } })),
      junk,
    ];
    for (const it of damaged) assertThrows(() => resume({ ...second, actors: [it] }), InputError);
  }
});
