import type { JSX } from "preact";
import { withCommas } from "../../core/with_commas.ts";
import { GAME_TICKS_PER_SECOND } from "../../worlds/arcade/game.ts";
import type { GameStatus } from "../../worlds/arcade/mod.ts";
import { Icon } from "../shell/icon.tsx";
import type { HudProps } from "../world/face.ts";
import { controllerOf } from "./controller.ts";

/** More words than this could not be read. */
const MAX_LABELS = 200;
const SECONDS_BACK = 2;

/** A game's labels and buttons, as real text and real buttons, and the card that ends it. */
export function Overlay({ playback }: HudProps<GameStatus>): JSX.Element | null {
  const { frame, watching } = playback;
  if (frame === undefined) return null;
  const { width, height, ending, score } = frame.status;
  const labels = frame.actors.filter(({ looks }) => looks.text !== undefined).slice(0, MAX_LABELS);
  const playAgain = (): void => void playback.restart().then(() => playback.play());
  const goBack = (): void =>
    void playback.seek(Math.max(0, frame.tick - SECONDS_BACK * GAME_TICKS_PER_SECOND));
  return (
    <div class="game-overlay" style={{ "--across": width, "--down": height }}>
      <div class="game-field">
        {labels.map(({ id, x, y, looks }) => {
          const style = { "--x": x, "--y": y, "--size": Number(looks.size) };
          return looks.isButton
            ? (
              <button
                key={id}
                type="button"
                class="game-words"
                style={style}
                disabled={!playback.isPlaying}
                onClick={() => controllerOf(playback).choose(id)}
              >
                {looks.text}
              </button>
            )
            : <p key={id} class="game-words" style={style}>{looks.text}</p>;
        })}
      </div>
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
