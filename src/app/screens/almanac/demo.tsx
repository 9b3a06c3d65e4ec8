import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { RunSpec } from "../../../runs/run_spec.ts";
import type { CloseUp } from "../../../scenes/geometry.ts";
import type { LawnSettings } from "../../../library/lawn.ts";
import { seconds } from "../../../worlds/lawn/mod.ts";
import { face } from "../lawn/face.ts";
import { IconButton } from "../../shell/icon_button.tsx";
import { Stage } from "../../world/stage.tsx";
import { usePlayback } from "../../world/use_playback.ts";
import { demonstrationOf } from "./demonstrations.ts";

const CLOSE_UP: CloseUp = [{ x: 0, y: 1 }, { x: 5, y: 3 }];
const SETTINGS: LawnSettings = { practice: true, autoCollect: true };

/** One kind at work on a real lawn, over and over. */
export function Demo({ kind, isPlant }: { kind: string; isPlant: boolean }): JSX.Element {
  const { cast, seconds: length } = demonstrationOf(kind, isPlant);
  const spec = useMemo((): RunSpec => ({ world: "lawn", seed: 1, settings: SETTINGS, cast }), [
    kind,
  ]);
  const playback = usePlayback(face, spec);
  const scene = useMemo(() => face.createScene(playback).closeUpOn(CLOSE_UP), [playback]);
  useLayoutEffect(() => {
    if (!scene.prefersStillness) playback.play();
    return playback.onReport(({ frame }) => {
      if (frame.isOver || frame.tick >= seconds(length)) {
        void playback.restart().then(() => playback.play());
      }
    });
  }, [playback]);
  return (
    <div class="almanac-demo">
      <Stage scene={scene} label={`A ${kind} at work on the lawn`} backdrop={face.backdrop}>
        <IconButton
          icon={playback.isPlaying ? "pause" : "play"}
          label={playback.isPlaying ? "Pause the demonstration" : "Play the demonstration"}
          onClick={() => playback.isPlaying ? playback.pause() : playback.play()}
        />
      </Stage>
    </div>
  );
}
