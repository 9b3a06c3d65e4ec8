import type { JSX } from "preact";
import type { ActorView } from "../../core/frame.ts";
import { withCommas } from "../../core/with_commas.ts";
import type { Playback } from "../../runs/playback.ts";
import type { Point } from "../../scenes/geometry.ts";
import { GAME_TICKS_PER_SECOND } from "../../worlds/arcade/game.ts";
import type { GameStatus } from "../../worlds/arcade/mod.ts";
import { type CameraStatus, viewOf } from "../../worlds/arcade/status.ts";
import { Icon } from "../shell/icon.tsx";
import { useKeys } from "../shell/use_keys.ts";
import type { HudProps } from "../world/face.ts";
import { controllerOf } from "./controller.ts";

/** More words than this could not be read. */
const MAX_LABELS = 200;
const SECONDS_BACK = 2;

/** A game's labels and buttons, as real text and real buttons, and the cards that begin and end it. */
export function Overlay({ playback }: HudProps<GameStatus>): JSX.Element | null {
  const { frame, watching } = playback;
  if (frame === undefined) return null;
  const { ending, score } = frame.status;
  const view = viewOf(frame.status);
  const controller = controllerOf(playback);
  const pointer = controller.keyPointer.place.value;
  const title = frame.actors.find(({ looks }) => looks.isTitle);
  const labels = frame.actors.filter((actor) => title === undefined && isLabelIn(view, actor))
    .slice(0, MAX_LABELS);
  const playAgain = (): void => void playback.restart().then(() => playback.play());
  const goBack = (): void =>
    void playback.seek(Math.max(0, frame.tick - SECONDS_BACK * GAME_TICKS_PER_SECOND));
  return (
    <div class="game-overlay" style={{ "--across": view.width, "--down": view.height }}>
      <div class="game-field">
        {labels.map((label) => {
          const { id, looks } = label;
          const { x, y } = placeOnScreen(view, label);
          const style = { "--x": x, "--y": y, "--size": Number(looks.size) };
          return looks.isButton
            ? (
              <button
                key={id}
                type="button"
                class="game-words"
                style={style}
                disabled={!playback.isPlaying}
                onClick={() => controller.choose(id)}
              >
                {looks.text}
              </button>
            )
            : <p key={id} class="game-words" style={style}>{looks.text}</p>;
        })}
        {pointer && !title && (
          <span
            class="game-pointer"
            style={{ left: `${100 * pointer.x}%`, top: `${100 * pointer.y}%` }}
          />
        )}
      </div>
      {title && <TitleCard {...{ playback, title }} />}
      {ending && !watching && (
        <section class="card stack game-ending" role="alert" data-won={ending.isWon}>
          <h2>{ending.message}</h2>
          {score !== 0 && <p>Score {withCommas(score)}</p>}
          <div class="row">
            <button type="button" class="primary" title="R" onClick={playAgain}>
              <Icon name="restart" />Play again
            </button>
            {!ending.isWon && (
              <button type="button" onClick={goBack}>
                <Icon name="back" />
                {SECONDS_BACK} seconds back
              </button>
            )}
          </div>
        </section>
      )}
    </div>
  );
}

function TitleCard(
  { playback, title }: { playback: Playback<GameStatus>; title: ActorView },
): JSX.Element {
  const start = (): void => {
    controllerOf(playback).choose(title.id);
    playback.play();
  };
  useKeys({ " ": start, Enter: start }, { goesFirst: true });
  return (
    <section class="card stack game-ending game-title">
      <h2>{title.looks.text}</h2>
      {title.looks.advice && <p>{title.looks.advice}</p>}
      <button type="button" class="primary" title="Space" onClick={start}>
        <Icon name="play" />Start
      </button>
    </section>
  );
}

function placeOnScreen(view: CameraStatus, { x, y, looks }: ActorView): Point {
  return looks.isFixed ? { x, y } : { x: x - view.x, y: y - view.y };
}

/** A label is in view while the square under its middle is. */
function isLabelIn(view: CameraStatus, actor: ActorView): boolean {
  const { x, y } = placeOnScreen(view, actor);
  return actor.looks.text !== undefined && x >= -1 && y >= -1 && x <= view.width &&
    y <= view.height;
}
