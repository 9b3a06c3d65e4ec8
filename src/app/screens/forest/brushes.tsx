import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { CENSUS_KINDS } from "../../../formats/census_table.ts";
import type { Playback } from "../../../runs/playback.ts";
import { pictureUrl } from "../../../scenes/art.ts";
import type { Point } from "../../../scenes/geometry.ts";
import type { WorldScene } from "../../../scenes/world_scene.ts";
import { EMPTY, type ForestStatus } from "../../../worlds/forest/forest.ts";
import { KINDS_BY_LETTER } from "../../../worlds/forest/recipe.ts";
import { Icon } from "../../shell/icon.tsx";
import { notify } from "../../shell/notices.tsx";
import { strokeBetween } from "../../world/stroke.ts";
import { useSceneEvents } from "../../world/use_scene_events.ts";
import { NumberField } from "./number_field.tsx";
import { commandsFor, dabsIn, MAX_DABS, TOO_MANY_DABS } from "./painting.ts";

const BRUSHES = [...KINDS_BY_LETTER].map(([letter, { name }]) => ({ letter, name }))
  .sort((a, b) => CENSUS_KINDS.indexOf(a.name) - CENSUS_KINDS.indexOf(b.name));

interface BrushesProps {
  readonly playback: Playback<ForestStatus>;
  readonly scene: WorldScene;
  readonly size: { readonly width: number; readonly height: number };
}

/** Paints creatures in, or rubs them out, on the turn that is on show. */
export function Brushes({ playback, scene, size: { width, height } }: BrushesProps): JSX.Element {
  const [brush, setBrush] = useState<string>();
  const last = useRef<Point>(null);
  const paint = ({ x, y }: Point): void => {
    if (brush === undefined || x < 0 || y < 0 || x >= width || y >= height) return;
    if (dabsIn(playback.history).length >= MAX_DABS) return notify(TOO_MANY_DABS);
    // As one, so that no turn or reload can come between the rubbing out and the painting.
    void playback.command(...commandsFor({ tick: playback.tick, letter: brush, x, y }));
  };
  const lift = (): void => void (last.current = null);
  useSceneEvents(scene, {
    pointerdown(point, event): void {
      if (brush === undefined || playback.watching || event.button !== 0) return;
      event.preventDefault();
      paint(last.current = scene.toWorld(point));
    },
    pointermove(point): void {
      if (last.current === null) return;
      strokeBetween(last.current, last.current = scene.toWorld(point), 1).forEach(paint);
    },
    pointerup: lift,
    pointercancel: lift,
    pointerleave: lift,
  });
  const paintTyped = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement);
    paint({ x: Number(typed.get("x")), y: Number(typed.get("y")) });
  };
  const button = (letter: string, label: string, picture: JSX.Element): JSX.Element => (
    <button
      key={letter}
      type="button"
      aria-label={label}
      title={label}
      aria-pressed={brush === letter}
      onClick={() => setBrush(brush === letter ? undefined : letter)}
    >
      {picture}
    </button>
  );
  const coordinate = (key: string, side: number): JSX.Element => (
    <NumberField dial={{ key, label: key, usual: 0, least: 0, most: side - 1 }} value={0} />
  );
  return (
    <section class="card stack forest-brushes" data-painting={brush !== undefined}>
      <div class="row">
        <h2 class="grow">Paint</h2>
        {BRUSHES.map(({ letter, name }) =>
          button(letter, `Paint ${name}`, <img src={pictureUrl(name)} alt="" />)
        )}
        {button(EMPTY, "Erase", <Icon name="erase" />)}
      </div>
      {brush !== undefined && (
        <form class="row" onSubmit={paintTyped}>
          <span class="faint grow">Click, or</span>
          {coordinate("x", width)}
          {coordinate("y", height)}
          <button type="submit">Put</button>
        </form>
      )}
    </section>
  );
}
