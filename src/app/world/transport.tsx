import type { ComponentChildren, JSX } from "preact";
import type { Player } from "../../runs/player.ts";
import { Icon } from "../shell/icon.tsx";
import { IconButton } from "../shell/icon_button.tsx";
import { useChanges } from "../shell/signal.ts";
import { useKeys } from "../shell/use_keys.ts";
import type { Face } from "./face.ts";

interface TransportProps {
  readonly face: Face;
  readonly player: Player;
  readonly onRestart?: () => void;
  /** More buttons, for the far end. */
  readonly children?: ComponentChildren;
}

/** Play, pause, step, speed, restart and the timeline, by button and by key. */
export function Transport({ face, player, onRestart, children }: TransportProps): JSX.Element {
  useChanges(player);
  const { speeds } = face;
  const { isPlaying, isFinished, tick } = player;
  const horizon = player.report?.horizon ?? 0;
  const togglePlay = (): void => player.isPlaying ? player.pause() : player.play();
  const restart = onRestart ?? ((): void => void player.restart());
  const seek = (to: number): void => {
    player.pause();
    void player.seek(Math.max(0, to));
  };
  const shiftSpeed = (by: number): void =>
    player.setSpeed(speeds[speeds.indexOf(player.speed) + by] ?? player.speed);
  useKeys({
    " ": togglePlay,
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
        disabled={tick === 0}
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
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={face.clock(tick)}
          min={0}
          max={horizon}
          value={tick}
          disabled={horizon === 0}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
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
