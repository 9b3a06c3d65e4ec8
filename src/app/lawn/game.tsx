import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { RunSpec } from "../../runs/run_spec.ts";
import type { LawnSettings } from "../../library/lawn.ts";
import type { SavedGame } from "../../worlds/lawn/status.ts";
import { useKeys } from "../shell/use_keys.ts";
import { useSlot } from "../storage/slot.ts";
import { usePlayer } from "../world/use_player.ts";
import { useScene, WorldView } from "../world/world_view.tsx";
import { Coach } from "./coach.tsx";
import { Curtain } from "./curtain.tsx";
import { face } from "./face.ts";
import { LevelPicker } from "./level_picker.tsx";
import { profileSlot } from "./slots.ts";
import { useSaving } from "./use_saving.ts";
import { useSounds } from "./use_sounds.ts";
import { levelName } from "./words.ts";

interface GameProps {
  readonly level: number;
  readonly seed: number;
  readonly resume: SavedGame | undefined;
  readonly onRestart: () => void;
}

/** One attempt at one level. Its props are read once. */
export function Game({ level, seed, resume, onRestart }: GameProps): JSX.Element {
  const { isMuted, autoCollect } = useSlot(profileSlot);
  const [isPicking, setIsPicking] = useState(false);
  const spec = useMemo((): RunSpec => {
    const settings: LawnSettings = { level, resume, autoCollect, saving: true };
    return { world: "lawn", seed, settings };
  }, []);
  const player = usePlayer(face, spec);
  const scene = useScene(face, player);
  useSaving(player);
  useSounds(player, isMuted);
  // The lawn follows the setting, also after a rewind to before it was changed.
  useLayoutEffect(() => {
    const follow = (): void => {
      const { frame } = player;
      if (frame && !frame.isOver && frame.status.autoCollect !== autoCollect && player.isPlaying) {
        void player.send({ type: "autoCollect", on: autoCollect });
      }
    };
    return player.onReport(follow);
  }, [autoCollect]);
  const toggle = (setting: "isMuted" | "autoCollect"): void =>
    profileSlot.update((profile) => ({ ...profile, [setting]: !profile[setting] }));
  useKeys({ m: () => toggle("isMuted") });
  const pickLevel = (): void => {
    player.pause();
    setIsPicking(true);
  };
  return (
    <div class={`lawn-game ${level === 1 ? "coached" : ""}`}>
      <header class="row lawn-heading">
        <h1 class="grow">{levelName(level)}</h1>
        <button type="button" onClick={pickLevel}>Levels</button>
        <label class="row">
          <input type="checkbox" checked={autoCollect} onChange={() => toggle("autoCollect")} />
          Auto-collect
        </label>
        <label class="row" title="M">
          <input type="checkbox" checked={!isMuted} onChange={() => toggle("isMuted")} />
          Sound
        </label>
      </header>
      <WorldView face={face} player={player} scene={scene} onRestart={onRestart}>
        {level === 1 && <Coach player={player} />}
      </WorldView>
      <Curtain
        player={player}
        scene={scene}
        isResumed={resume !== undefined}
        onRestart={onRestart}
        onLevels={pickLevel}
      />
      {isPicking && <LevelPicker onClose={() => setIsPicking(false)} />}
    </div>
  );
}
