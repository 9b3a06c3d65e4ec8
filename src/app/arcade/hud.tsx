import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { withCommas } from "../../core/with_commas.ts";
import type { Playback } from "../../runs/playback.ts";
import type { GameScene } from "../../scenes/arcade/game_scene.ts";
import type { GameStatus, Key } from "../../worlds/arcade/mod.ts";
import { SOUND_EVENT } from "../../worlds/arcade/sound.ts";
import { Speaker } from "../sound/speaker.ts";
import type { HudProps } from "../world/face.ts";
import { controllerOf } from "./controller.ts";
import { TUNES } from "./tunes.ts";
import { useControls } from "./use_controls.ts";

const KEY_FACES: Partial<Record<Key, string>> = { up: "▲", down: "▼", left: "◀", right: "▶" };

const isMuted = signal(false);
const wantsOutlines = signal(false);

/** The score and the level, the sound, and the ways to control the game. */
export function Hud({ playback, scene }: HudProps<GameStatus>): JSX.Element {
  // As text, so that only a real change draws it again, and not each of 60 frames a second.
  const summary = useMemo(() =>
    computed(() => {
      const { score = 0, level = 0, levels = 0, keysAsked = [] } = playback.frame?.status ?? {};
      return JSON.stringify([score, level, levels, keysAsked]);
    }), [playback]);
  const [score, level, levels, asked]: [number, number, number, Key[]] = JSON.parse(summary.value);
  useControls(playback, scene as GameScene, asked);
  useSounds(playback);
  const isXrayOn = playback.watching !== undefined;
  const showsOutlines = isXrayOn && wantsOutlines.value;
  useLayoutEffect(() => (scene as GameScene).showOutlines(showsOutlines), [scene, showsOutlines]);
  return (
    <>
      <div class="row game-bar">
        <b class="game-score">Score {withCommas(score)}</b>
        <span class="grow faint">{levels > 1 && `Level ${level} of ${levels}`}</span>
        {isXrayOn && (
          <label class="row" title="The shapes with which sprites touch each other">
            <input
              type="checkbox"
              checked={wantsOutlines.value}
              onChange={() => wantsOutlines.value = !wantsOutlines.value}
            />
            Outlines
          </label>
        )}
        <label class="row">
          <input
            type="checkbox"
            checked={!isMuted.value}
            onChange={() => isMuted.value = !isMuted.value}
          />
          Sound
        </label>
      </div>
      {asked.length > 0 && <KeyButtons playback={playback} keys={asked} />}
    </>
  );
}

/** A phone has no keyboard, so it gets a button for each key that the game has asked about. */
function KeyButtons(
  { playback, keys }: { playback: Playback<GameStatus>; keys: readonly Key[] },
): JSX.Element {
  const controller = controllerOf(playback);
  const pad = useRef<HTMLDivElement>(null);
  // Below a project's code they may be off the foot of the screen when play begins.
  useLayoutEffect(() => {
    if (playback.isPlaying) pad.current!.scrollIntoView({ block: "nearest" });
  }, [playback.isPlaying, keys.length]);
  const buttonFor = (key: Key): JSX.Element => (
    <button
      key={key}
      type="button"
      data-key={key}
      aria-label={`The ${key} key`}
      onPointerDown={({ currentTarget, pointerId }) => {
        // Otherwise the button would keep a thumb that slides on to the next one.
        currentTarget.releasePointerCapture(pointerId);
        controller.press(key);
      }}
      onPointerEnter={({ buttons }) => buttons > 0 && controller.press(key)}
      onPointerUp={() => controller.release(key)}
      onPointerCancel={() => controller.release(key)}
      onPointerLeave={() => controller.release(key)}
      onContextMenu={(event) => event.preventDefault()}
    >
      {KEY_FACES[key] ?? key}
    </button>
  );
  return (
    <div ref={pad} class="game-keys" role="group" aria-label="Keys">
      <div class="game-arrows">{keys.filter((key) => key in KEY_FACES).map(buttonFor)}</div>
      <div class="row">{keys.filter((key) => !(key in KEY_FACES)).map(buttonFor)}</div>
    </div>
  );
}

function useSounds(playback: Playback<GameStatus>): void {
  const speaker = useMemo(() => new Speaker(TUNES), []);
  speaker.isMuted = isMuted.value;
  useLayoutEffect(() => () => speaker.close(), []);
  useLayoutEffect(() =>
    playback.onReport(({ frame: { events, status: { ending } }, jumped }) => {
      if (jumped) return;
      for (const { type } of events) {
        if (type.startsWith(SOUND_EVENT)) speaker.play(type.slice(SOUND_EVENT.length));
      }
      if (ending) speaker.play(ending.isWon ? "won" : "lost");
    }), [playback]);
}
