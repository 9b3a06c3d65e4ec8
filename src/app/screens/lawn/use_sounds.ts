import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Playback } from "../../../runs/playback.ts";
import type { LawnStatus } from "../../../worlds/lawn/status.ts";
import { handOf } from "./hand.ts";
import { Speaker } from "../../sound/speaker.ts";
import { TUNES } from "./tunes.ts";

/** Gives a game its sound effects. */
export function useSounds(playback: Playback<LawnStatus>, isMuted: boolean): void {
  const speaker = useMemo(() => new Speaker(TUNES), []);
  speaker.isMuted = isMuted;
  useLayoutEffect(() => () => speaker.close(), []);
  useLayoutEffect(() => {
    let lastAlarm: string | undefined;
    handOf(playback).onGesture = (gesture) => speaker.play(gesture);
    return playback.onReport(({ frame: { events, status, isOver }, jumped }) => {
      const alarm = isOver ? status.outcome : status.waves?.warning && "warning";
      const tunes = [
        ...events.map(({ type }) => type),
        ...(alarm && alarm !== lastAlarm ? [alarm] : []),
      ];
      lastAlarm = alarm;
      if (!jumped) tunes.forEach((tune) => speaker.play(tune));
    });
  }, [playback]);
}
