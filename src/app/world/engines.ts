import { ENGINE_SCRIPT } from "built:engine";
import { EngineConnection } from "../../runs/engine_connection.ts";
import { GrowingConnection } from "../../runs/growing_connection.ts";
import type { Connection } from "../../runs/messages.ts";
import type { RunSpec } from "../../runs/run_spec.ts";

const LIGHT_SCRIPT = `const TRACED_MODULES = {};${ENGINE_SCRIPT}`;

let warmed: Connection | undefined;

/** Starts the first world's engine early, so that it loads while Phaser does. */
export function warmAnEngine(): void {
  warmed ??= new EngineConnection(LIGHT_SCRIPT);
}

/** A connection to an engine that no other run has used. */
export function connectEngine({ program }: Pick<RunSpec, "program">): Connection {
  return new GrowingConnection(takeLightEngine, async () => {
    const { TRACED_SCRIPT } = await import("built:traced");
    return new EngineConnection(TRACED_SCRIPT + ENGINE_SCRIPT, program);
  });
}

function takeLightEngine(): Connection {
  const connection = warmed ?? new EngineConnection(LIGHT_SCRIPT);
  warmed = undefined;
  return connection;
}
