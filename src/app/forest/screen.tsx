import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { RunSpec } from "../../runs/run_spec.ts";
import type { ScreenProps } from "../shell/route.ts";
import { usePlayer } from "../world/use_player.ts";
import { useScene, WorldView } from "../world/world_view.tsx";
import { face } from "./face.ts";

export function Screen({ route }: ScreenProps): JSX.Element {
  const seed = Number(route.query.get("seed") ?? 1);
  const spec = useMemo((): RunSpec => ({ world: "forest", seed }), [seed]);
  const player = usePlayer(face, spec);
  const scene = useScene(face, player);
  const side = <h1 class="card">{face.title}</h1>;
  return <WorldView face={face} player={player} scene={scene} side={side} picksOnClick />;
}
