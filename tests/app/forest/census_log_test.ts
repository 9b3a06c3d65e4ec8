import { assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { CensusLog } from "../../../src/app/screens/forest/census_log.ts";
import { commandsFor } from "../../../src/app/screens/forest/painting.ts";
import { countsIn } from "../../../src/formats/census_table.ts";
import { Engine } from "../../../src/runs/engine.ts";
import { Playback } from "../../../src/runs/playback.ts";
import { Run } from "../../../src/runs/run.ts";
import type { RunSpec } from "../../../src/runs/run_spec.ts";
import type { Forest, ForestStatus } from "../../../src/worlds/forest/mod.ts";
import { seeded } from "../../support/properties.ts";

function open(spec: RunSpec) {
  return new Playback<ForestStatus>(spec, 1, () => {
    const engine = new Engine({});
    return { send: (request) => Promise.resolve().then(() => engine.answer(request)), close() {} };
  });
}

/** Every turn of a fresh run, one by one, as the `forest --census` command counts them. */
function censusOf({ spec, history, tick }: Playback) {
  const run = new Run({ ...spec, history });
  return Array.from({ length: tick + 1 }, (_, turn) => {
    if (turn > 0) run.step();
    return [turn, ...countsIn((run.world as Forest).census)];
  });
}

Deno.test("the plot equals the CSV, and both equal a plain run, after any jumps and painting", async () => {
  const deed = fc.record({
    verb: fc.constantFrom("seek", "seek", "advance", "paint", "restart", "wait"),
    amount: fc.nat(40),
  });
  await fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.array(deed, { minLength: 6, maxLength: 12 }),
      async (seed, deeds) => {
        const playback = open({ world: "forest", seed, keepsLaterCommands: true });
        const log = new CensusLog(playback, open);
        await playback.started;
        for (const { verb, amount } of deeds) {
          if (verb === "seek") await playback.seek(amount);
          else if (verb === "advance") await playback.advance(1 + amount % 5, 0);
          else if (verb === "restart") await playback.restart([]);
          else if (verb === "wait") await log.allRows();
          else {await playback.command(
              ...commandsFor({ tick: 0, letter: "B", x: amount % 10, y: 4 }),
            );}
          assertEquals(log.rows, censusOf(playback).slice(0, log.rows.length));
        }
        assertEquals([await log.allRows(), log.rows], [censusOf(playback), censusOf(playback)]);
        log.close();
      },
    ),
    seeded(30),
  );
});
