import { Run } from "../src/runs/run.ts";
import type { RunSpec } from "../src/runs/run_spec.ts";
import { PlannerBot } from "../src/runs/bots/planner_bot.ts";
import { Survey } from "../src/runs/bots/survey.ts";
import { ENDLESS, LANES, type Lawn, seconds } from "../src/worlds/lawn/mod.ts";
import type { Benchmark, Times } from "./benchmark.ts";

const TEN_MINUTES = seconds(600);
const SEEK_ALLOWANCE = 100;
/** Shares no factor with the gap between checkpoints, so the seeks land at every distance from one. */
const SEEK_STRIDE = 37;
const MEGABYTES_ALLOWED = 200;
const BYTES_PER_MEGABYTE = 1_000_000;
/** An hour at the forest's top speed. */
const FOREST_HOUR = 3_600 * 32;

/** No bot lasts ten minutes of the endless mode by fair means, so zombies past here are removed. */
const LAST_DITCH = 3;

/** The planner's game in the endless mode, as far as `ticks` or its defeat. */
function playedGame(ticks: number): Run {
  const run = new Run({ world: "lawn", seed: 1, settings: { level: ENDLESS, sun: 2_000 } });
  const bot = new PlannerBot();
  while (run.tick < ticks && !run.world.isOver) {
    const moves = run.tick % seconds(1) === 0
      ? bot.decide(new Survey((run.world as Lawn).frame()))
      : [];
    for (const move of moves) run.perform({ type: "play", move });
    if (run.tick % seconds(1) === 0) clearTheGate(run);
    run.step();
  }
  return run;
}

function clearTheGate(run: Run): void {
  const lawn = run.world as Lawn;
  for (let lane = 0; lane < LANES; lane++) {
    for (const { id } of lawn.zombiesIn(lane).filter(({ x }) => x < LAST_DITCH)) {
      run.perform({ type: "call", actor: id, method: "remove", args: [] });
    }
  }
}

function slowestSeek(): Times {
  const run = playedGame(TEN_MINUTES);
  if (run.tick < TEN_MINUTES) throw new Error(`Expected a ten-minute game, got ${run.tick} ticks.`);
  let slowest = 0;
  for (let early = 0; early < TEN_MINUTES / 2; early += SEEK_STRIDE) {
    for (const tick of [early, TEN_MINUTES - early]) {
      const start = performance.now();
      run.seek(tick);
      run.world.frame();
      slowest = Math.max(slowest, performance.now() - start);
    }
  }
  return { subject: slowest, baseline: SEEK_ALLOWANCE };
}

/** The most heap in use, garbage included, at any tick of a run that can be rewound throughout. */
function peakHeap(spec: RunSpec, ticks: number): Times {
  const run = new Run(spec);
  let peak = 0;
  while (run.tick < ticks) {
    if (run.world.isOver) throw new Error(`Expected an hour's run, got ${run.tick} ticks.`);
    run.step();
    run.world.frame();
    peak = Math.max(peak, Deno.memoryUsage().heapUsed);
  }
  return { subject: peak / BYTES_PER_MEGABYTE, baseline: MEGABYTES_ALLOWED };
}

const FULL_LAWN = Array.from(
  { length: 45 },
  (_, cell) => ({ kind: "Sunbell", x: cell % 9, y: Math.floor(cell / 9) }),
);

export const benchmarks: readonly Benchmark[] = [
  {
    name: "Slowest seek in a ten-minute lawn game, against 100 ms",
    target: 1,
    measure: slowestSeek,
  },
  {
    name: "Peak heap in an hour of a full lawn, against 200 MB",
    target: 1,
    unit: "MB",
    measure: () =>
      peakHeap(
        { world: "lawn", seed: 1, settings: { practice: true }, cast: FULL_LAWN },
        seconds(3_600),
      ),
  },
  {
    name: "Peak heap in an hour of the forest at 16×, against 200 MB",
    target: 1,
    unit: "MB",
    measure: () => peakHeap({ world: "forest", seed: 1 }, FOREST_HOUR),
  },
];
