import type { ActorView } from "../../../core/frame.ts";
import { MEADOW_COLOUR } from "../../../scenes/shadowlife/meadow.ts";
import { isWalker, ShadowLifeScene } from "../../../scenes/shadowlife/shadow_life_scene.ts";
import type { ShadowLifeStatus } from "../../../worlds/shadowlife/mod.ts";
import { type ShadowLifeEvent, shadowLifeLooks } from "../../../worlds/shadowlife/appearance.ts";
import type { Face } from "../../world/face.ts";
import { Hud, summaryOf } from "./hud.tsx";

/** The text view lists this many walkers, and as many fixtures. */
const MAX_LISTED = 200;

const NEWS: Readonly<Record<string, string>> = {
  took: "took a fruit",
  delivered: "put down a fruit",
  rested: "stopped",
  split: "split",
} satisfies Partial<Record<ShadowLifeEvent, string>>;

export const face: Face<ShadowLifeStatus> = {
  title: "ShadowLife",
  ticksPerSecond: 4,
  speeds: [0.25, 0.5, 1, 2, 4, 16, 256],
  backdrop: MEADOW_COLOUR,
  createScene: (playback) => new ShadowLifeScene(playback),
  clock: (tick) => `Tick ${tick}`,
  describe: (frame) => [
    `Tick ${frame.tick}: ${summaryOf(frame)}`,
    "",
    ...listed(frame.actors.filter(isWalker)),
    "",
    ...listed(frame.actors.filter((view) => !isWalker(view))),
  ],
  announce: ({ type, kind, x, y }) => NEWS[type] && `The ${kind} at ${x}, ${y} ${NEWS[type]}.`,
  Hud,
};

function listed(views: readonly ActorView[]): string[] {
  const lines = views.slice(0, MAX_LISTED).map((view) => {
    const looks = shadowLifeLooks(view);
    return [
      `${view.kind} ${view.x},${view.y}`,
      looks.heading,
      looks.active === false && "resting",
      looks.carrying && "carrying",
      looks.consuming && "consuming",
      looks.fruit !== undefined && `has ${looks.fruit}`,
    ].filter(Boolean).join(" ");
  });
  return views.length > MAX_LISTED ? [...lines, "and more"] : lines;
}
