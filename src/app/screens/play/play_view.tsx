import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { lineWords } from "../../../compiler/advice/diagnostic.ts";
import { type PlayableGame, specOf } from "../../../runs/published_game.ts";
import type { Playback } from "../../../runs/playback.ts";
import type { RunSpec } from "../../../runs/run_spec.ts";
import "../../../scenes/gallery.ts";
import { Icon } from "../../shell/icon.tsx";
import { IconButton } from "../../shell/icon_button.tsx";
import { useKeys } from "../../shell/use_keys.ts";
import { Ending } from "../../editor/panels/ending.tsx";
import type { Face } from "../../world/face.ts";
import { useFace } from "../../world/faces.ts";
import { Stage } from "../../world/stage.tsx";
import { usePlayback } from "../../world/use_playback.ts";

interface PlayViewProps {
  readonly game: PlayableGame;
  /** More buttons, beside the title. */
  readonly children?: ComponentChildren;
}

/** Somebody's game with nothing round it. Like all learners' code, it runs in the sandbox. */
export function PlayView({ game, children }: PlayViewProps): JSX.Element | null {
  const spec = useMemo(() => specOf(game), [game]);
  const face = useFace(spec.world);
  return face ? <Cabinet {...{ game, face, spec }}>{children}</Cabinet> : null;
}

function Cabinet(
  { game, face, spec, children }: PlayViewProps & { face: Face; spec: RunSpec },
): JSX.Element {
  const playback = usePlayback(face, spec);
  const scene = useMemo(() => face.createScene(playback), [playback]);
  const { isPlaying, failure } = playback;
  const hasTitleScreen = !isPlaying && playback.frame && face.hasTitleScreen?.(playback.frame);
  const restart = (): void => void playback.restart().then(() => playback.play());
  const toggle = (): void => isPlaying ? playback.pause() : playback.play();
  useKeys({ Escape: toggle, r: restart, Enter: () => playback.play(), " ": () => playback.play() });
  useLayoutEffect(() => void (document.title = game.title), [game]);
  return (
    <div class="play-view">
      <header class="row">
        <h1 class="grow">{game.title}</h1>
        {children}
        <IconButton icon="pause" label="Pause" shortcut="Esc" onClick={() => playback.pause()} />
        <IconButton icon="restart" label="Start again" shortcut="R" onClick={restart} />
      </header>
      {face.Hud && <face.Hud playback={playback} scene={scene} />}
      <Stage scene={scene} label={game.title} backdrop={face.backdrop}>
        {face.Overlay && <face.Overlay playback={playback} scene={scene} />}
        <Ending playback={playback} />
        {!isPlaying && !hasTitleScreen && <StartCard game={game} playback={playback} />}
        {failure && (
          <p class="warning stage-failure" role="alert">
            {failure.line !== undefined && `${lineWords(failure.file, failure.line)}: `}
            {failure.message}
          </p>
        )}
      </Stage>
    </div>
  );
}

function StartCard(
  { game, playback }: { game: PlayableGame; playback: Playback },
): JSX.Element | null {
  if (playback.frame === undefined || playback.isFinished) return null;
  const paragraphs = game.instructions.split(/\n\s*\n/);
  return (
    <section class="card stack start-card" aria-label="How to play">
      {paragraphs.map((paragraph, index) => <p key={index}>{paragraph}</p>)}
      <button type="button" class="primary" onClick={() => playback.play()}>
        <Icon name="play" />
        {playback.tick === 0 ? "Play" : "Play on"}
      </button>
    </section>
  );
}
