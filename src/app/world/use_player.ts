import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Watch } from "../../runs/messages.ts";
import { Player } from "../../runs/player.ts";
import type { RunSpec } from "../../runs/run_spec.ts";
import { connectEngine } from "./engines.ts";
import type { Face } from "./face.ts";

/** Starts a run in a worker of its own. Whoever opens a player closes it. */
export function openPlayer<Status>(
  spec: RunSpec,
  ticksPerSecond: number,
  watch?: Watch,
): Player<Status> {
  return new Player(spec, ticksPerSecond, connectEngine, watch);
}

/** A paused player that lasts until `spec` becomes another object, so pass one from `useMemo`. */
export function usePlayer<Status>(
  face: Face<Status>,
  spec: RunSpec,
  watch?: Watch,
): Player<Status> {
  const player = useMemo(() => openPlayer<Status>(spec, face.ticksPerSecond, watch), [spec]);
  useLayoutEffect(() => () => player.close(), [player]);
  return player;
}
