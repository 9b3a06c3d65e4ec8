import type { ComponentChildren, JSX } from "preact";
import type { Player } from "../../runs/player.ts";
import { Icon } from "../shell/icon.tsx";
import { IconButton } from "../shell/icon_button.tsx";
import { useKeys } from "../shell/use_keys.ts";
import type { Face } from "./face.ts";
import { useMemo } from "preact/hooks";
import type { TimedCommand } from "../../runs/run_spec.ts";
import { notify } from "../shell/notices.tsx";

interface TransportProps {
  readonly face: Face;
  readonly player: Player;
  readonly onRestart?: () => void;
  /** More buttons, for the far end. */
  readonly children?: ComponentChildren;
}

/** Play, pause, step, speed, restart and the timeline, by button and by key. */
export function Transport({ face, player, onRestart, children }: TransportProps): JSX.Element {
  const { speeds } = face;
  const { isPlaying, isFinished, tick, firstTick } = player;
  const horizon = player.report?.horizon ?? 0;
  const togglePlay = (): void => player.isPlaying ? player.pause() : player.play();
  const restart = onRestart ?? ((): void => restartWithUndo(player));
  const seek = (to: number): void => {
    player.pause();
    void player.seek(Math.max(firstTick, to));
  };
  const shiftSpeed = (by: number): void =>
    player.setSpeed(speeds[speeds.indexOf(player.speed) + by] ?? player.speed);
  useKeys({
    " ": isFinished ? undefined : togglePlay,
    p: togglePlay,
    ".": () => void player.step(),
    ",": () => seek(player.tick - 1),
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
        title="Space or P"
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
        onClick={() => void player.step()}
      />
      <IconButton icon="restart" label="Restart" shortcut="R" onClick={restart} />
      <select
        aria-label="Speed"
        title="Speed (+ and -)"
        value={player.speed}
        onChange={(event) => player.setSpeed(Number(event.currentTarget.value))}
      >
        {[...new Set([...speeds, player.speed])].map((speed) => (
          <option key={speed} value={speed}>{speed}×</option>
        ))}
      </select>
      <span class="timeline">
        <span class="timeline-track">
          {player.spec.keepsLaterCommands && <Marks history={player.history} horizon={horizon} />}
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
        <span class="clock" data-tick={player.frame?.tick}>{face.clock(tick)}</span>
      </span>
      {player.report?.isAltered && (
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

function restartWithUndo(player: Player): void {
  const { history, tick, spec } = player;
  void player.restart();
  if (history.length === (spec.history?.length ?? 0)) return;
  notify("Restarted, without what you did by hand.", {
    undo: () => void player.restart(history).then(() => player.seek(tick)),
  });
}
