import { ENGINE_SCRIPT } from "built:engine";
import { openLine } from "../../runs/lines.ts";
import type { Line } from "../../runs/messages.ts";
import type { RunSpec } from "../../runs/run_spec.ts";

let warmed: Line | undefined;

/** Starts the first world's engine early, so that it loads while Phaser does. */
export function warmAnEngine(): void {
  warmed ??= openLine(ENGINE_SCRIPT);
}

/** A line to an engine that no other run has used. */
export function connectEngine({ program }: RunSpec): Line {
  if (program !== undefined || warmed === undefined) return openLine(ENGINE_SCRIPT, program);
  const line = warmed;
  warmed = undefined;
  return line;
}
