import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { MAX_SEED } from "../../core/random.ts";
import { withCommas } from "../../core/with_commas.ts";
import type { WorldName } from "../../library/recipes.ts";
import { Problem } from "../shell/problem.tsx";
import type { ScreenProps } from "../shell/route.ts";
import type { Face } from "./face.ts";
import { useFace } from "./faces.ts";
import { usePlayback } from "./use_playback.ts";
import { useScene, WorldView } from "./world_view.tsx";

/** `#/NAME?seed=7`, for a world with no screen of its own. */
export function Screen({ route: { parts, query } }: ScreenProps): JSX.Element | null {
  const world = parts[0] as WorldName;
  const face = useFace(world);
  const seed = query.get("seed") ?? "1";
  if (!/^\d+$/.test(seed) || Number(seed) > MAX_SEED) {
    return (
      <Problem title="This world could not be made" back={world}>
        A seed is a whole number from 0 to {withCommas(MAX_SEED)}, not “{seed}”.
      </Problem>
    );
  }
  return face ? <Playing {...{ face, world }} seed={Number(seed)} /> : null;
}

interface PlayingProps {
  readonly face: Face;
  readonly world: WorldName;
  readonly seed: number;
}

function Playing({ face, world, seed }: PlayingProps): JSX.Element {
  const playback = usePlayback(face, useMemo(() => ({ world, seed }), [world, seed]));
  const scene = useScene(face, playback);
  return (
    <>
      <h1 class="unseen">{face.title}</h1>
      <WorldView {...{ face, playback, scene }} picksOnClick={!face.Hud} />
    </>
  );
}
