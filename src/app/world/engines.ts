import { ENGINE_SCRIPT } from "built:engine";
import { openConnection } from "../../runs/connections.ts";
import type { Connection } from "../../runs/messages.ts";
import type { RunSpec } from "../../runs/run_spec.ts";

let warmed: Connection | undefined;

/** Starts the first world's engine early, so that it loads while Phaser does. */
export function warmAnEngine(): void {
  warmed ??= openConnection(ENGINE_SCRIPT);
}

/** A connection to an engine that no other run has used. */
export function connectEngine({ program }: RunSpec): Connection {
  if (program !== undefined || warmed === undefined) return openConnection(ENGINE_SCRIPT, program);
  const connection = warmed;
  warmed = undefined;
  return connection;
}
