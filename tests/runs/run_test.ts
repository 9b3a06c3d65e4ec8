import { effect } from "@preact/signals";
import { assert, assertEquals, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { Direction, InputError } from "../../src/core/mod.ts";
import { MAX_TOTAL_WEIGHT, MAX_WEIGHT_PER_TICK } from "../../src/runs/checkpoints.ts";
import { copyState } from "../../src/runs/copy_state.ts";
import { Engine } from "../../src/runs/engine.ts";
import type { Connection } from "../../src/runs/messages.ts";
import { Playback } from "../../src/runs/playback.ts";
import { Run } from "../../src/runs/run.ts";
import type { RunSpec } from "../../src/runs/run_spec.ts";
import { seeded } from "../support/properties.ts";
import { SPECS } from "../support/specs.ts";

const SMALL: RunSpec = { world: "forest", seed: 1, settings: { picture: ["Y....", "....G"] } };
const still = (run: Run) => ({ ...run.world.frame(), events: [] });
const pictureOf = (run: Run) => (run.world.status as { picture: string[] }).picture;

for (const [world, { spec, ticks }] of Object.entries(SPECS)) {
  Deno.test(`${world}: rewinding to a tick equals running to it, and plays on the same`, async () => {
    const stops = fc.array(fc.integer({ min: 0, max: ticks }), { minLength: 3, maxLength: 5 });
    await fc.assert(
      fc.property(spec, stops, (spec, stops) => {
        const scrubbed = new Run(spec);
        scrubbed.seek(ticks);
        for (const stop of stops) {
          const straight = new Run(spec);
          for (let tick = 0; tick < stop; tick++) straight.step();
          scrubbed.seek(stop);
          assertEquals(still(scrubbed), still(straight));
          for (const run of [scrubbed, straight]) run.step();
          assertEquals(scrubbed.world.frame(), straight.world.frame());
        }
      }),
      seeded(8),
    );
  });
}

Deno.test("a command after a rewind replaces the future, checkpoints and all", () => {
  const run = new Run(SMALL);
  run.seek(60);
  run.perform({ type: "create", kind: "Blue", x: 2, y: 1 });
  run.seek(120);
  run.seek(1);
  assertEquals([run.isAltered, run.horizon], [false, 120]);
  run.perform({ type: "call", actor: 1, method: "remove", args: [] });
  assertEquals([run.isAltered, run.horizon, run.history.length], [true, 1, 1]);
  run.seek(120);
  assertEquals(pictureOf(run), [".....", "....."]);
});

Deno.test("a refused command leaves no trace", () => {
  const run = new Run(SMALL);
  run.step();
  const before = still(run);
  assertThrows(
    () => run.perform({ type: "create", kind: "Red", x: 4, y: 1 }),
    InputError,
    "is taken",
  );
  assertThrows(
    () => run.perform({ type: "create", kind: "Creature", x: 0, y: 0 }),
    InputError,
    "cannot be made",
  );
  assertThrows(
    () => run.perform({ type: "create", kind: "Thief", x: 0, y: 0 }),
    InputError,
    "cannot be made",
  );
  assertThrows(
    () => run.perform({ type: "call", actor: 1, method: "fly", args: [] }),
    InputError,
    "has no fly",
  );
  // This one has removed the Yellow by the time that it fails.
  assertThrows(
    () => run.perform({ type: "call", actor: 1, method: "become", args: [{ actor: 2 }] }),
    InputError,
  );
  assertEquals([still(run), run.history], [before, []]);
});

Deno.test("checkpoints thin out instead of growing without end", () => {
  const settings = { width: 300, height: 300, counts: { Red: 0, Green: 0, Blue: 0, Yellow: 1 } };
  const run = new Run({ world: "forest", seed: 1, settings });
  run.seek(3_000);
  assert(
    run.checkpoints.weight > MAX_TOTAL_WEIGHT / 4 && run.checkpoints.weight <= MAX_TOTAL_WEIGHT,
  );
});

Deno.test("a heavy world is copied less often", () => {
  const settings = { width: 500, height: 500, counts: { Red: 0, Green: 0, Blue: 0, Yellow: 1 } };
  const run = new Run({ world: "forest", seed: 1, settings });
  run.seek(50);
  const { weight } = run.checkpoints;
  run.seek(Math.floor(weight / MAX_WEIGHT_PER_TICK));
  assert(run.tick > 100);
  assertEquals(run.checkpoints.weight, weight);
});

Deno.test("a copy keeps a field that hides a getter of its class", () => {
  class Door {
    get isOpen() {
      return false;
    }
  }
  const door = Object.defineProperty(new Door(), "isOpen", { value: true, enumerable: true });
  assertEquals(copyState(door)!.state.isOpen, true);
});

Deno.test("a copy keeps classes, cycles and frozen values, and shares nothing else", () => {
  class Node {
    next?: Node;
    held = new Map<unknown, unknown>([["way", Direction.UP], ["bytes", new Uint8Array(1)], [
      "set",
      new Set([this]),
    ]]);
  }
  const node = new Node();
  node.next = node;
  const copy = copyState(node)!.state;
  (node.held.get("bytes") as Uint8Array)[0] = 9;
  assert(copy instanceof Node && copy !== node && copy.next === copy);
  assert(copy.held.get("way") === Direction.UP && (copy.held.get("set") as Set<Node>).has(copy));
  assertEquals(copy.held.get("bytes"), new Uint8Array(1));
  assertEquals(copyState({ many: new Array(100).fill(0) }, 50), undefined);
});

function localConnection(): Connection {
  const engine = new Engine({});
  return { send: (request) => Promise.resolve(engine.answer(request)), close() {} };
}

Deno.test({
  name: "a player gives the same game at any speed, and stops where it is told",
  sanitizeOps: false,
  sanitizeResources: false,
}, async () => {
  const frames = await Promise.all([8, 100].map(async (speed) => {
    const playback = new Playback(
      { world: "lawn", seed: 4, settings: { level: 8 } },
      20,
      localConnection,
    );
    await playback.started;
    await playback.send({ type: "plant", kind: "Sunbell", x: 0, y: 0 });
    playback.setSpeed(speed);
    playback.play(90);
    await new Promise<void>((resolve) => effect(() => void (playback.isPlaying || resolve())));
    return { ...playback.frame, events: [] };
  }));
  assertEquals(frames[0], frames[1]);
  assertEquals(frames[0].tick, 90);
});

Deno.test("bad settings reach the player as a message", async () => {
  const playback = new Playback(
    { world: "forest", seed: 1, settings: { width: 2, height: 2 } },
    1,
    localConnection,
  );
  await playback.started;
  assertEquals(playback.failure?.message, "There are more creatures (25) than free squares (4).");
  assert(playback.isFinished);
});

Deno.test("a run that cannot start gives the cause to every request, until one starts", () => {
  const engine = new Engine({});
  const command = { type: "create", kind: "Bleu", x: 2, y: 1 } as const;
  const misspelt: RunSpec = { ...SMALL, history: [{ tick: 0, command }] };
  // The second time round, an earlier run is there to be mistaken for this one.
  for (let round = 0; round < 2; round++) {
    const replies = [
      engine.answer({ type: "start", spec: misspelt }),
      engine.answer({ type: "seek", tick: 1 }),
      engine.answer({ type: "advance", ticks: 1 }),
      engine.answer({ type: "watch", watch: undefined }),
      engine.answer({ type: "command", commands: [] }),
    ];
    for (const { failure } of replies) {
      assertEquals([failure?.message, failure?.isFatal], ["There is no class called Bleu.", true]);
    }
    engine.answer({ type: "start", spec: SMALL });
    assertEquals(engine.answer({ type: "seek", tick: 1 }).report?.frame.tick, 1);
  }
});
