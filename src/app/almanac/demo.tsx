import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { RunSpec } from "../../runs/run_spec.ts";
import type { CloseUp } from "../../scenes/geometry.ts";
import type { LawnSettings } from "../../library/lawn.ts";
import { seconds } from "../../worlds/lawn/mod.ts";
import { face } from "../lawn/face.ts";
import { IconButton } from "../shell/icon_button.tsx";
import { Stage } from "../world/stage.tsx";
import { usePlayer } from "../world/use_player.ts";
import { demonstrationOf } from "./demonstrations.ts";

const CLOSE_UP: CloseUp = [{ x: 0, y: 1 }, { x: 5, y: 3 }];
const SETTINGS: LawnSettings = { practice: true, autoCollect: true };

/** One kind at work on a real lawn, over and over. */
export function Demo({ kind, isPlant }: { kind: string; isPlant: boolean }): JSX.Element {
  const { cast, seconds: length } = demonstrationOf(kind, isPlant);
  const spec = useMemo((): RunSpec => ({ world: "lawn", seed: 1, settings: SETTINGS, cast }), [
    kind,
  ]);
  const player = usePlayer(face, spec);
  const scene = useMemo(() => face.createScene(player).closeUpOn(CLOSE_UP), [player]);
  useLayoutEffect(() => {
    if (!scene.prefersStillness) player.play();
    return player.onReport(({ frame }) => {
      if (frame.isOver || frame.tick >= seconds(length)) {
        void player.restart().then(() => player.play());
      }
    });
  }, [player]);
  return (
    <div class="almanac-demo">
      <Stage scene={scene} label={`A ${kind} at work on the lawn`} backdrop={face.backdrop}>
        <IconButton
          icon={player.isPlaying ? "pause" : "play"}
          label={player.isPlaying ? "Pause the demonstration" : "Play the demonstration"}
          onClick={() => player.isPlaying ? player.pause() : player.play()}
        />
      </Stage>
    </div>
  );
}
