import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { MAX_SEED } from "../../../core/random.ts";
import type { Playback } from "../../../runs/playback.ts";
import type { RunSpec } from "../../../runs/run_spec.ts";
import type { LawnSettings } from "../../../library/lawn.ts";
import { notify } from "../../shell/notices.tsx";
import { useKeys } from "../../shell/use_keys.ts";
import type { Slot } from "../../storage/slot.ts";
import { usePlayback } from "../../world/use_playback.ts";
import { useScene, WorldView } from "../../world/world_view.tsx";
import { Coach } from "./coach.tsx";
import { Curtain } from "./curtain.tsx";
import { face } from "./face.ts";
import { LevelPicker } from "./level_picker.tsx";
import { profileSlot } from "./profile.ts";
import type { GameAddress, Save } from "./saves.ts";
import { useAutoSave } from "./use_auto_save.ts";
import { useSounds } from "./use_sounds.ts";
import { levelName, minutesAndSeconds } from "./words.ts";

interface GameProps extends GameAddress {
  readonly slot: Slot<Save | null>;
  readonly onNextAttempt: () => void;
}

/** One attempt at one level. Its props are read once. */
export function Game({ level, seed, slot, onNextAttempt }: GameProps): JSX.Element {
  const { isMuted, autoCollect } = profileSlot.value;
  const [isPicking, setIsPicking] = useState(false);
  const resume = useMemo(() => slot.value?.game, []);
  const spec = useMemo((): RunSpec => {
    const settings: LawnSettings = { level, resume, autoCollect, saving: true };
    return {
      world: "lawn",
      seed: resume?.seed ?? seed ?? Math.floor(Math.random() * MAX_SEED),
      settings,
    };
  }, []);
  const playback = usePlayback(face, spec);
  const scene = useScene(face, playback);
  const saver = useAutoSave(playback, slot, onNextAttempt);
  useSounds(playback, isMuted);
  // The setting reaches only the game's present. Sent into the past, it would replace the future.
  useLayoutEffect(() =>
    playback.onReport(({ frame }) => {
      const isLive = playback.isPlaying && !playback.isLookingBack && !frame.isOver;
      if (isLive && frame.status.autoCollect !== autoCollect) {
        void playback.send({ type: "autoCollect", on: autoCollect });
      }
    }), [autoCollect]);
  const onRestart = (): void => {
    saver.flush();
    const dropped = slot.value;
    slot.replace(null, "restarted");
    onNextAttempt();
    if (dropped === null) return;
    const which = playback.report?.isAltered ? "as it was before the experiment" : "that you left";
    notify(`Restarted. The game ${which} is kept under My work.`, {
      undo: () => slot.replace(dropped, "restored"),
    });
  };
  const toggle = (setting: "isMuted" | "autoCollect"): void =>
    profileSlot.update((profile) => ({ ...profile, [setting]: !profile[setting] }));
  useKeys({ m: () => toggle("isMuted") });
  const toggleCollecting = (): void => {
    toggle("autoCollect");
    if (playback.isLookingBack) {
      notify("The past stays as it was. This takes effect from the present moment.");
    }
  };
  const pickLevel = (): void => {
    playback.pause();
    setIsPicking(true);
  };
  return (
    <div class={`lawn-game ${level === 1 ? "coached" : ""}`}>
      <header class="row lawn-heading">
        <h1 class="grow">{levelName(level)}</h1>
        <TimeNote playback={playback} />
        <button type="button" onClick={pickLevel}>Levels</button>
        <label class="row">
          <input type="checkbox" checked={autoCollect} onChange={toggleCollecting} />
          Auto-collect
        </label>
        <label class="row" title="M">
          <input type="checkbox" checked={!isMuted} onChange={() => toggle("isMuted")} />
          Sound
        </label>
      </header>
      <WorldView face={face} playback={playback} scene={scene} onRestart={onRestart}>
        {level === 1 && <Coach playback={playback} />}
      </WorldView>
      <Curtain
        playback={playback}
        scene={scene}
        isResumed={resume !== undefined}
        onRestart={onRestart}
        onLevels={pickLevel}
      />
      {isPicking && (
        <LevelPicker
          onClose={() => setIsPicking(false)}
          onStay={() => playback.isFinished && onRestart()}
        />
      )}
    </div>
  );
}

/** Says so when the lawn on show is not the game that is saved. */
function TimeNote({ playback }: { playback: Playback }): JSX.Element | null {
  const { horizon = 0, isAltered } = playback.report ?? {};
  if (isAltered) return <span class="tag altered">An experiment: this is not being saved</span>;
  if (!playback.isLookingBack) return null;
  return (
    <button type="button" class="lawn-now" onClick={() => void playback.seek(horizon)}>
      Looking back. Return to {minutesAndSeconds(horizon)}
    </button>
  );
}
