import { withCommas } from "../../core/with_commas.ts";
import type { ShadowLife } from "../../worlds/shadowlife/shadow_life.ts";
import { print } from "../system/output.ts";
import { Progress } from "../system/progress.ts";
import type { Request } from "./request.ts";
import { Trace } from "./trace.ts";

/** A longer delay overflows `setTimeout`, which then does not wait at all. */
const MAX_DELAY = 2 ** 31 - 1;

/** Runs a world to its end, with no window. */
export async function runHeadless(world: ShadowLife, { tickRate, flags }: Request): Promise<void> {
  const trace = flags.has("trace") ? new Trace(world) : undefined;
  const progress = new Progress(trace !== undefined);
  const describe = (): string =>
    `Tick ${withCommas(world.ticks)} of at most ${withCommas(world.maxTicks)}, ` +
    `${withCommas(world.status.activeWalkers)} walking`;
  printTrace(trace);
  while (!world.isOver) {
    if (tickRate > 0) await waitAtLeast(tickRate);
    world.tick();
    if (trace !== undefined && world.outcome !== "overcrowded") printTrace(trace);
    progress.update(describe);
  }
  progress.clear();
}

function printTrace(trace: Trace | undefined): void {
  const lines = trace?.lines ?? [];
  if (lines.length > 0) print(lines.join("\n"));
}

async function waitAtLeast(milliseconds: number): Promise<void> {
  const end = performance.now() + milliseconds;
  for (let left = milliseconds; left > 0; left = end - performance.now()) {
    await new Promise((resolve) => setTimeout(resolve, Math.min(Math.ceil(left), MAX_DELAY)));
  }
}
