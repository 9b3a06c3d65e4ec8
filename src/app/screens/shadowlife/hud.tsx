import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Frame } from "../../../core/frame.ts";
import { withCommas } from "../../../core/with_commas.ts";
import { OVERCROWDED, resultLines } from "../../../formats/result_lines.ts";
import type { ShadowLifeScene } from "../../../scenes/shadowlife/shadow_life_scene.ts";
import type { ShadowLifeStatus } from "../../../worlds/shadowlife/mod.ts";
import { IconButton } from "../../shell/icon_button.tsx";
import type { HudProps } from "../../world/face.ts";
import { useCamera, ZoomButtons } from "./camera.tsx";

const MAX_PILES_NAMED = 12;

/** How the run stands, and the camera's buttons. */
export function Hud({ playback, scene: anyScene }: HudProps<ShadowLifeStatus>): JSX.Element {
  const scene = anyScene as ShadowLifeScene;
  const [, setShowsTrails] = useState(scene.showsTrails);
  useCamera(scene, () => true);
  const { frame } = playback;
  const toggleTrails = (): void => {
    scene.setShowsTrails(!scene.showsTrails);
    setShowsTrails(scene.showsTrails);
  };
  return (
    <div class="life-bar">
      <p class="life-summary" data-outcome={frame?.status.outcome}>
        {frame && !frame.isOver && summaryOf(frame)}
        <span role="status">{frame?.isOver && summaryOf(frame)}</span>
      </p>
      <IconButton icon="trail" label="Trails" pressed={scene.showsTrails} onClick={toggleTrails} />
      <ZoomButtons scene={scene} />
    </div>
  );
}

export function summaryOf({ tick, status }: Frame<ShadowLifeStatus>): string {
  const { outcome, walkers, activeWalkers, piles } = status;
  if (outcome === "overcrowded") return OVERCROWDED;
  const headline = outcome === "running"
    ? `${withCommas(activeWalkers)} of ${withCommas(walkers)} walking`
    : resultLines(tick, status)[0];
  const more = piles.length > MAX_PILES_NAMED ? ", …" : "";
  const fruit = piles.slice(0, MAX_PILES_NAMED).join(", ") + more;
  return piles.length === 0 ? headline : `${headline} · piles hold ${fruit}`;
}
