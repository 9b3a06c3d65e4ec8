import type { ActorView, Frame } from "../../core/frame.ts";
import { GAME_SURROUND, GameScene } from "../../scenes/arcade/game_scene.ts";
import { GAME_TICKS_PER_SECOND } from "../../worlds/arcade/game.ts";
import type { GameStatus } from "../../worlds/arcade/mod.ts";
import { SOUND_EVENT } from "../../worlds/arcade/sound.ts";
import { clockText } from "../shell/clock_text.ts";
import type { Face } from "../world/face.ts";
import { Hud } from "./hud.tsx";
import { Overlay } from "./overlay.tsx";

/** The text view gives the places of this many of each class. */
const MAX_PLACES = 12;

export const face: Face<GameStatus> = {
  title: "Your game",
  ticksPerSecond: GAME_TICKS_PER_SECOND,
  speeds: [0.1, 0.25, 0.5, 1, 2],
  backdrop: `#${GAME_SURROUND.toString(16)}`,
  createScene: (playback) => new GameScene(playback),
  clock: (tick) =>
    `${clockText(tick / GAME_TICKS_PER_SECOND)} +${
      String(tick % GAME_TICKS_PER_SECOND).padStart(2, "0")
    }`,
  ownsSpace: true,
  hasTitleScreen: ({ actors }) => actors.some(({ looks }) => looks.isTitle),
  describe,
  announce: ({ type, kind }) => `${kind}: ${type.replace(SOUND_EVENT, "")}.`,
  Hud,
  Overlay,
};

function describe({ actors, status: { score, ending } }: Frame<GameStatus>): string[] {
  const placeOf = ({ x, y, looks }: ActorView): string =>
    looks.text === undefined
      ? `${Number(x.toFixed(1))}, ${Number(y.toFixed(1))}`
      : `“${looks.text}”`;
  const kinds = [...Map.groupBy(actors, ({ kind }) => kind)].map(([kind, all]) =>
    `${all.length} ${kind}: ${all.slice(0, MAX_PLACES).map(placeOf).join("; ")}`
  );
  return [`Score ${score}`, ...ending ? [ending.message] : [], "", ...kinds];
}
