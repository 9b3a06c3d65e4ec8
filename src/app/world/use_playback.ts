import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Watch } from "../../runs/messages.ts";
import { Playback } from "../../runs/playback.ts";
import type { RunSpec } from "../../runs/run_spec.ts";
import { breakpointsOf } from "../code/breakpoints.ts";
import { connectEngine } from "./engines.ts";
import type { Face } from "./face.ts";

/** Starts a run in a worker of its own. Whoever opens one closes it. */
export function openPlayback<Status>(
  spec: RunSpec,
  ticksPerSecond: number,
  watch?: Watch,
): Playback<Status> {
  const { program, without } = spec;
  const readBreakpoints = program && !without ? () => breakpointsOf(program) : undefined;
  return new Playback(spec, ticksPerSecond, connectEngine, watch, readBreakpoints);
}

/** A paused run that lasts until `spec` becomes another object, so pass one from `useMemo`. */
export function usePlayback<Status>(
  face: Face<Status>,
  spec: RunSpec,
  watch?: Watch,
): Playback<Status> {
  const playback = useMemo(() => openPlayback<Status>(spec, face.ticksPerSecond, watch), [spec]);
  useLayoutEffect(() => () => playback.close(), [playback]);
  return playback;
}
