import type { ActorView } from "../../core/frame.ts";
import { PLAIN_BACKDROP } from "../../scenes/chequer.ts";
import { WorldScene } from "../../scenes/world_scene.ts";
import type { Face } from "./face.ts";

/** The text view lists this many actors. */
const MAX_LISTED = 200;

/** A face for any `World`, which needs nothing but its frames. */
export function generalFace(title: string, tileSize?: number): Face {
  return {
    title,
    ticksPerSecond: 4,
    speeds: [0.25, 0.5, 1, 2, 4, 16],
    backdrop: PLAIN_BACKDROP,
    createScene: (playback) => new WorldScene(playback, tileSize),
    clock: (tick) => `Tick ${tick}`,
    describe: ({ tick, actors }) => [
      `Tick ${tick}`,
      "",
      ...actors.slice(0, MAX_LISTED).map(describeActor),
      ...actors.length > MAX_LISTED ? ["and more"] : [],
    ],
    announce: ({ type, kind, x, y }) => `The ${kind} at ${x}, ${y}: ${type}.`,
  };
}

function describeActor({ kind, x, y, looks }: ActorView): string {
  const details = Object.entries(looks).map(([name, value]) => `${name} ${value}`);
  return [`${kind} at ${x}, ${y}`, ...details].join("; ");
}
