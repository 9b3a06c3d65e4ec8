import { ForestScene } from "../../../scenes/forest/forest_scene.ts";
import type { ForestStatus } from "../../../worlds/forest/mod.ts";
import type { ForestEvent } from "../../../worlds/forest/appearance.ts";
import type { Face } from "../../world/face.ts";

/** Beyond this many rows or columns the text view shows the top left corner. */
const MAX_TEXT_SIDE = 100;

const NEWS: Readonly<Record<string, string>> = {
  bred: "bred",
  transformed: "was transformed",
  died: "died",
} satisfies Partial<Record<ForestEvent, string>>;

export const face: Face<ForestStatus> = {
  title: "The Magic Forest",
  ticksPerSecond: 2,
  speeds: [0.5, 1, 2, 4, 16],
  backdrop: "#2f5d43",
  createScene: (playback) => new ForestScene(playback),
  clock: (tick) => `Turn ${tick}`,
  describe: ({ tick, status }) => [
    `Turn ${tick}`,
    ...status.picture.slice(0, MAX_TEXT_SIDE).map((row) => row.slice(0, MAX_TEXT_SIDE)),
    "",
    ...Object.entries(status.census).map(([kind, count]) => `${kind}: ${count}`).sort(),
  ],
  announce: ({ type, kind, x, y }) => NEWS[type] && `The ${kind} at ${x}, ${y} ${NEWS[type]}.`,
};
