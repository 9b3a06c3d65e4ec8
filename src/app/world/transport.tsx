import type { ComponentChildren, JSX } from "preact";
import type { Playback } from "../../runs/playback.ts";
import { Icon } from "../shell/icon.tsx";
import { IconButton } from "../shell/icon_button.tsx";
import { useKeys } from "../shell/use_keys.ts";
import type { Face } from "./face.ts";
import { useMemo } from "preact/hooks";
import type { TimedCommand } from "../../runs/run_spec.ts";
import { notify } from "../shell/notices.tsx";

interface TransportProps {
  readonly face: Face;
  readonly playback: Playback;
  readonly onRestart?: () => void;
  /** More buttons, for the far end. */
  readonly children?: ComponentChildren;
}

/** Play, pause, step, speed, restart and the timeline, by button and by key. */
export function Transport({ face, playback, onRestart, children }: TransportProps): JSX.Element {
  const { speeds } = face;
  const { isPlaying, isFinished, tick, firstTick } = playback;
  const horizon = playback.report?.horizon ?? 0;
  const togglePlay = (): void => playback.isPlaying ? playback.pause() : playback.play();
  const restart = onRestart ?? ((): void => restartWithUndo(playback));
  const seek = (to: number): void => {
    playback.pause();
    void playback.seek(Math.max(firstTick, to));
  };
  const shiftSpeed = (by: number): void =>
    playback.setSpeed(speeds[speeds.indexOf(playback.speed) + by] ?? playback.speed);
  useKeys({
    " ": isFinished ? undefined : togglePlay,
    p: togglePlay,
    ".": () => void playback.step(),
    ",": () => seek(playback.tick - 1),
    r: restart,
    "+": () => shiftSpeed(1),
    "=": () => shiftSpeed(1),
    "-": () => shiftSpeed(-1),
  });
  return (
    <div class="transport" role="group" aria-label="Controls">
      <button
        type="button"
        class="primary play"
        disabled={isFinished}
        title={face.ownsSpace && isPlaying ? "P" : "Space or P"}
        onClick={togglePlay}
      >
        <Icon name={isPlaying ? "pause" : "play"} />
        {isPlaying ? "Pause" : "Play"}
      </button>
      <IconButton
        icon="back"
        label="Step back"
        shortcut=","
        disabled={tick === firstTick}
        onClick={() => seek(tick - 1)}
      />
      <IconButton
        icon="step"
        label="Step"
        shortcut="."
        disabled={isFinished}
        onClick={() => void playback.step()}
      />
      <IconButton icon="restart" label="Restart" shortcut="R" onClick={restart} />
      <select
        aria-label="Speed"
        title="Speed (+ and -)"
        value={playback.speed}
        onChange={(event) => playback.setSpeed(Number(event.currentTarget.value))}
      >
        {[...new Set([...speeds, playback.speed])].map((speed) => (
          <option key={speed} value={speed}>{speed}×</option>
        ))}
      </select>
      <span class="timeline">
        <span class="timeline-track">
          {playback.spec.keepsLaterCommands && (
            <Marks history={playback.history} horizon={horizon} />
          )}
          <input
            type="range"
            aria-label="Timeline"
            aria-valuetext={face.clock(tick)}
            min={firstTick}
            max={horizon}
            value={tick}
            disabled={horizon === firstTick}
            onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          />
        </span>
        <span class="clock" data-tick={playback.frame?.tick}>{face.clock(tick)}</span>
      </span>
      {playback.report?.isAltered && (
        <span class="tag altered" title="An object was made or a method was called by hand">
          Altered
        </span>
      )}
      {children}
    </div>
  );
}

/** A notch for each place on the timeline at which something was done by hand. */
function Marks(
  { history, horizon }: { history: readonly TimedCommand[]; horizon: number },
): JSX.Element {
  const ticks = useMemo(() => [...new Set(history.map(({ tick }) => tick))], [history]);
  const percents = new Set(ticks.map((tick) => Math.round(100 * tick / Math.max(1, horizon))));
  return (
    <span class="timeline-marks" aria-hidden="true">
      {[...percents].map((percent) => <i key={percent} style={{ left: `${percent}%` }} />)}
    </span>
  );
}

function restartWithUndo(playback: Playback): void {
  const { history, tick, spec } = playback;
  void playback.restart();
  if (history.length === (spec.history?.length ?? 0)) return;
  notify("Restarted, without what you did by hand.", {
    undo: () => void playback.restart(history).then(() => playback.seek(tick)),
  });
}
