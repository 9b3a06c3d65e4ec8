import type { JSX } from "preact";
import type { Frame } from "../../../core/frame.ts";
import type { Playback } from "../../../runs/playback.ts";
import { LANES } from "../../../worlds/lawn/measures.ts";
import type { LawnStatus } from "../../../worlds/lawn/status.ts";
import { lawnLooks } from "../../../worlds/lawn/appearance.ts";
import { handOf, SHOVEL } from "./hand.ts";

/** The first level's teacher. It says one thing at a time, by what is on the lawn. */
export function Coach({ playback }: { playback: Playback<LawnStatus> }): JSX.Element | null {
  const hand = handOf(playback);
  const { frame } = playback;
  if (frame === undefined || frame.isOver || frame.tick === 0) return null;
  const isFirstStep = hand.tool === undefined && frame.status.planted.Slinger === undefined;
  return (
    <p class={`lawn-coach ${isFirstStep ? "first-step" : ""}`} role="status">
      {isFirstStep ? "Choose the Slinger: press its button, or 1." : adviceFor(frame, hand.tool)}
    </p>
  );
}

function adviceFor({ actors, status }: Frame<LawnStatus>, tool: string | undefined): string {
  const guarded = actors.filter((actor) => lawnLooks(actor).side === "plant").map(({ y }) => y);
  const intruder = actors.find((actor) =>
    lawnLooks(actor).side === "zombie" && !guarded.includes(actor.y)
  );
  const canAfford = status.packets.some(({ cost }) => cost <= status.sun);
  if (tool === SHOVEL) return "Pick a plant to dig up. Esc puts the shovel down.";
  if (intruder && canAfford) {
    return `A zombie in lane ${intruder.y + 1}! Plant a Slinger in its way.`;
  }
  if (tool && canAfford) return "Now pick a square on the left, or use the arrow keys and Enter.";
  if (!status.autoCollect && actors.some((actor) => lawnLooks(actor).pickup)) {
    return "Sun pays for plants. Point at it, tap it or press C.";
  }
  if (new Set(guarded).size < LANES) return "A Slinger guards only its own lane. Cover all five.";
  return "Every lane is covered. A second Slinger in a lane doubles its fire.";
}
