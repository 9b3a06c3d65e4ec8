import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Playback } from "../../../runs/playback.ts";
import type { WorldScene } from "../../../scenes/world_scene.ts";
import type { LawnStatus } from "../../../worlds/lawn/status.ts";
import { hostOf } from "../../world/stage.tsx";
import { ClosingCard, OpeningCard } from "./cards.tsx";
import { handOf } from "./hand.ts";

interface CurtainProps {
  readonly playback: Playback<LawnStatus>;
  readonly scene: WorldScene;
  readonly isResumed: boolean;
  readonly onRestart: () => void;
  readonly onLevels: () => void;
}

/** Shows the card that opens a game and the one that closes it. */
export function Curtain(
  { playback, scene, isResumed, ...actions }: CurtainProps,
): JSX.Element | null {
  const hand = handOf(playback);
  const [hasBegun, setHasBegun] = useState(false);
  const [isPutAway, setIsPutAway] = useState(false);
  const { frame, isPlaying, watching } = playback;
  const isOver = frame?.isOver === true;
  const isInUse = isPlaying || watching !== undefined ||
    playback.report?.horizon !== playback.opening?.horizon;
  useLayoutEffect(() => {
    // Reaching for a plant is as good as pressing Start.
    if (!hasBegun && hand.tool !== undefined) playback.play();
    if (isInUse) setHasBegun(true);
    if (isOver) hand.cancel();
    else setIsPutAway(false);
  }, [hand.tool, isInUse, isOver]);
  // On a phone the page is taller than the screen: bring the lawn into view when play begins.
  useLayoutEffect(() => {
    if (hasBegun) hostOf(scene)?.scrollIntoView({ block: "nearest" });
  }, [hasBegun]);
  if (frame === undefined) return null;
  if (isOver) {
    return isPutAway
      ? null
      : <ClosingCard frame={frame} onClose={() => setIsPutAway(true)} {...actions} />;
  }
  if (hasBegun) return null;
  return (
    <OpeningCard
      frame={frame}
      isResumed={isResumed}
      onClose={() => playback.play()}
      {...actions}
    />
  );
}
