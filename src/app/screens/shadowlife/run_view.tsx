import { effect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { COMMAND_RUN_PATH, type CommandRun } from "../../../formats/command_run.ts";
import { resultLines } from "../../../formats/result_lines.ts";
import type { Playback } from "../../../runs/playback.ts";
import type { RunSpec } from "../../../runs/run_spec.ts";
import type { Row, ShadowLifeStatus } from "../../../worlds/shadowlife/mod.ts";
import { usePlayback } from "../../world/use_playback.ts";
import { useScene, WorldView } from "../../world/world_view.tsx";
import { face } from "./face.ts";
import { RuleGuide } from "./rule_guide.tsx";

const MILLISECONDS_PER_SECOND = 1_000;
/** What a tick rate of 0 comes to: more than any world manages. */
const FLAT_OUT = 100_000_000;

interface RunViewProps {
  readonly rows: readonly Row[];
  readonly side: ComponentChildren;
  readonly playsAtOnce: boolean;
  readonly command?: CommandRun;
}

/** A world running, with what the command would print for it. It starts again when `rows` changes. */
export function RunView({ rows, side, playsAtOnce, command }: RunViewProps): JSX.Element {
  const spec = useMemo(
    (): RunSpec => ({
      world: "shadowlife",
      seed: 0,
      settings: { rows, maxTicks: command?.maxTicks },
    }),
    [rows],
  );
  const ticksPerSecond = command
    ? Math.min(FLAT_OUT, MILLISECONDS_PER_SECOND / command.tickRate)
    : face.ticksPerSecond;
  const playback = usePlayback({ ...face, ticksPerSecond }, spec);
  const scene = useScene(face, playback);
  useLayoutEffect(() => playsAtOnce ? playWhenReady(playback) : undefined, [playback]);
  useLayoutEffect(() => command && tellCommandOfEnd(playback), [playback]);
  const panel = (
    <>
      {side}
      <Output playback={playback} />
      <RuleGuide isOpen />
    </>
  );
  return <WorldView face={face} playback={playback} scene={scene} side={panel} picksOnClick />;
}

function Output({ playback }: { playback: Playback<ShadowLifeStatus> }): JSX.Element | null {
  const { frame } = playback;
  if (!frame?.isOver || frame.status.outcome === "overcrowded") return null;
  return (
    <section class="card stack">
      <h2>What the command prints</h2>
      <pre class="life-output" tabIndex={0}>{resultLines(frame.tick, frame.status).join("\n")}</pre>
    </section>
  );
}

function playWhenReady(playback: Playback): () => void {
  const stopWaiting = playback.onReport(() => {
    stopWaiting();
    playback.play();
  });
  return stopWaiting;
}

/** The command prints its result when the run ends, or when nobody is watching any more. */
function tellCommandOfEnd(playback: Playback): () => void {
  let isTold = false;
  const tell = (): void => {
    if (!isTold) navigator.sendBeacon(COMMAND_RUN_PATH);
    isTold = true;
    removeEventListener("pagehide", tell);
  };
  addEventListener("pagehide", tell);
  const stopWatching = effect(() => void (playback.isFinished && tell()));
  return () => {
    stopWatching();
    tell();
  };
}
