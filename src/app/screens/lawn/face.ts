import type { ActorView, Frame } from "../../../core/frame.ts";
import { withCommas } from "../../../core/with_commas.ts";
import { LawnScene } from "../../../scenes/lawn/lawn_scene.ts";
import { LANES, TICKS_PER_SECOND } from "../../../worlds/lawn/measures.ts";
import type { LawnStatus } from "../../../worlds/lawn/status.ts";
import { type LawnEvent, lawnLooks } from "../../../worlds/lawn/appearance.ts";
import type { Face } from "../../world/face.ts";
import { Hud } from "./hud.tsx";
import { minutesAndSeconds, placeName, waveName } from "./words.ts";

const NEWS: Readonly<Record<string, string>> = {
  arrived: "came in at",
  planted: "was planted at",
  dug: "was dug up at",
  destroyed: "was destroyed at",
  leapt: "leapt a plant at",
  burst: "burst at",
  roared: "changed tactics at",
} satisfies Partial<Record<LawnEvent, string>>;

export const face: Face<LawnStatus> = {
  title: "Lawn defense",
  ticksPerSecond: TICKS_PER_SECOND,
  speeds: [0.25, 0.5, 1, 2, 4],
  backdrop: "#6fb956",
  createScene: (playback) => new LawnScene(playback),
  clock: minutesAndSeconds,
  describe,
  announce: (event) =>
    NEWS[event.type] && `A ${event.kind} ${NEWS[event.type]} ${placeName(event)}.`,
  Hud,
};

function describe({ actors, status }: Frame<LawnStatus>): string[] {
  const lines = [`Sun: ${withCommas(status.sun)}`];
  if (status.waves) lines.push(waveName(status.waves));
  if (status.outcome !== "playing") lines.push(`The game is ${status.outcome}.`);
  for (let lane = 0; lane < LANES; lane++) {
    const here = actors.filter((actor) => actor.y === lane && !lawnLooks(actor).flying);
    lines.push("", `Lane ${lane + 1}`, ...here.sort((a, b) => a.x - b.x).map(describeActor));
  }
  return lines;
}

function describeActor(actor: ActorView): string {
  const { kind, x } = actor;
  const looks = lawnLooks(actor);
  const health = looks.side ? `, health ${Math.ceil(Number(looks.health))}` : "";
  return `  ${kind}, column ${Math.round(x) + 1}${health}`;
}
