import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { placeWords } from "../../compiler/advice/remark.ts";
import type { PlayableGame } from "../../runs/published_game.ts";
import type { Player } from "../../runs/player.ts";
import type { RunSpec } from "../../runs/run_spec.ts";
import "../../scenes/gallery.ts";
import { TEXTBOOK } from "../code/textbook.ts";
import { Icon } from "../shell/icon.tsx";
import { IconButton } from "../shell/icon_button.tsx";
import { useKeys } from "../shell/use_keys.ts";
import { Ending } from "../testbed/ending.tsx";
import { showingsOf } from "../testbed/showings.ts";
import type { Face } from "../world/face.ts";
import { useFace } from "../world/faces.ts";
import { Stage } from "../world/stage.tsx";
import { usePlayer } from "../world/use_player.ts";

interface PlayViewProps {
  readonly game: PlayableGame;
  /** More buttons, beside the title. */
  readonly children?: ComponentChildren;
}

/** Somebody's game with nothing round it. Like all learners' code, it runs in the sandbox. */
export function PlayView({ game, children }: PlayViewProps): JSX.Element | null {
  const spec = useMemo((): RunSpec => {
    const { compiled, pictures } = game;
    const [first] = showingsOf(compiled, TEXTBOOK.with(compiled.program.index));
    return { ...first.spec!, pictures };
  }, [game]);
  const face = useFace(spec.world);
  return face ? <Cabinet {...{ game, face, spec }}>{children}</Cabinet> : null;
}

function Cabinet(
  { game, face, spec, children }: PlayViewProps & { face: Face; spec: RunSpec },
): JSX.Element {
  const player = usePlayer(face, spec);
  const scene = useMemo(() => face.createScene(player), [player]);
  const { isPlaying, failure } = player;
  const restart = (): void => void player.restart().then(() => player.play());
  const toggle = (): void => isPlaying ? player.pause() : player.play();
  useKeys({ Escape: toggle, r: restart, Enter: () => player.play(), " ": () => player.play() });
  useLayoutEffect(() => void (document.title = game.title), [game]);
  return (
    <div class="play-view">
      <header class="row">
        <h1 class="grow">{game.title}</h1>
        {children}
        <IconButton icon="pause" label="Pause" shortcut="Esc" onClick={() => player.pause()} />
        <IconButton icon="restart" label="Start again" shortcut="R" onClick={restart} />
      </header>
      {face.Hud && <face.Hud player={player} scene={scene} />}
      <Stage scene={scene} label={game.title} backdrop={face.backdrop}>
        {face.Overlay && <face.Overlay player={player} scene={scene} />}
        <Ending player={player} />
        {!isPlaying && <StartCard game={game} player={player} />}
        {failure && (
          <p class="warning stage-failure" role="alert">
            {failure.line !== undefined && `${placeWords(failure.file, failure.line)}: `}
            {failure.message}
          </p>
        )}
      </Stage>
    </div>
  );
}

function StartCard({ game, player }: { game: PlayableGame; player: Player }): JSX.Element | null {
  if (player.frame === undefined || player.isFinished) return null;
  const paragraphs = game.instructions.split(/\n\s*\n/);
  return (
    <section class="card stack start-card" aria-label="How to play">
      {paragraphs.map((paragraph, index) => <p key={index}>{paragraph}</p>)}
      <button type="button" class="primary" onClick={() => player.play()}>
        <Icon name="play" />
        {player.tick === 0 ? "Play" : "Play on"}
      </button>
    </section>
  );
}
