import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Playback } from "../../../runs/playback.ts";
import { OWN_GAME, OWN_WORLD } from "../../../runs/run_spec.ts";
import { pictureUrl, wardrobeOf } from "../../../scenes/art.ts";
import { distance, type Point } from "../../../scenes/geometry.ts";
import type { WorldScene } from "../../../scenes/world_scene.ts";
import { TEXTBOOK } from "../../code/textbook.ts";
import { ARROWS, CLICK_SLACK } from "../../shell/gestures.ts";
import { WORLDS } from "../../world/catalogue/mod.ts";
import { hostOf } from "../../world/stage.tsx";
import { useSceneEvents } from "../../world/use_scene_events.ts";

/** Pick a class, then click the scene, or steer with the arrows and press Enter. */
export function Placer(
  { playback, scene, children }: {
    playback: Playback;
    scene: WorldScene;
    children?: ComponentChildren;
  },
): JSX.Element {
  const { world } = playback.spec;
  const entry = world === OWN_WORLD || world === OWN_GAME ? undefined : WORLDS[world];
  const [side, family] = [entry?.tileSize ?? 1, entry?.workshop.placeable ?? ""];
  const { kinds = [], guests = {} } = playback.opening ?? {};
  const [chosen, setChosen] = useState<string>();
  const [aim, setAim] = useState<Point>();
  const press = useRef<PointerEvent>(null);
  const kind = kinds.find((name) => name === chosen);
  const place = (at: Point): void => void playback.command({ type: "create", kind: kind!, ...at });
  useSceneEvents(scene, {
    pointerdown: (_point, event) => press.current = event,
    click(point, event): void {
      if (kind === undefined || playback.watching) return;
      if (distance(press.current ?? event, event) > CLICK_SLACK) return;
      // Otherwise the lawn would plant with the same click.
      event.preventDefault();
      place(scene.toWorld(point));
    },
    pointermove: (point) => kind && setAim(scene.toWorld(point)),
  });
  const choose = (name: string): void => {
    setChosen(name === kind ? undefined : name);
    if (scene.isReady) setAim(scene.toWorld(scene.cameras.main.midPoint));
  };
  const steer = (event: KeyboardEvent): void => {
    if (kind === undefined || aim === undefined) return;
    const arrow = ARROWS[event.key];
    const isAtChosen = (event.target as HTMLElement).ariaPressed === "true";
    if (arrow) {
      const next = { x: aim.x + arrow.x * side, y: aim.y + arrow.y * side };
      if (outlineOf(next, side, scene)) setAim(next);
    } else if (event.key === "Enter" && isAtChosen) place(aim);
    else if (event.key === "Escape") setChosen(undefined);
    else return;
    event.preventDefault();
  };
  const yieldToHud = ({ relatedTarget }: FocusEvent): void => {
    if ((relatedTarget as Element | null)?.closest(".lawn-hud")) setChosen(undefined);
  };
  const isGuest = (name: string): boolean => Object.hasOwn(guests, name);
  const ours = kinds.filter((name) => TEXTBOOK.descendsFrom(name, family));
  const outline = kind && aim && outlineOf(aim, side, scene);
  return (
    <div
      class="placer row"
      role="group"
      aria-label="Place an object"
      onKeyDown={steer}
      onFocusOut={yieldToHud}
    >
      <b>Place</b>
      <div class="placer-kinds">
        {[...kinds.filter(isGuest), ...ours].map((name) => (
          <button
            key={name}
            type="button"
            class={isGuest(name) ? "" : "quiet"}
            aria-label={`Place ${name}`}
            aria-pressed={name === kind}
            title={`new ${name}()`}
            onClick={() => choose(name)}
          >
            <img src={pictureUrl(name, wardrobeOf(playback))} alt="" />
            <span class={isGuest(name) ? "" : "placer-name"}>{name}</span>
          </button>
        ))}
      </div>
      <span class="faint placer-help" role="status">
        {kind && aim && `Click, or use the arrows and Enter: ${aim.x}, ${aim.y}`}
      </span>
      {children}
      {outline && <span class="placer-aim" style={outline} />}
    </div>
  );
}

/** Where on the page a place is drawn, if it is in view. */
function outlineOf(at: Point, side: number, scene: WorldScene): Record<string, string> | undefined {
  const stage = hostOf(scene)?.getBoundingClientRect();
  if (stage === undefined || !scene.isReady) return undefined;
  const { x, y } = scene.lens.pagePoint(scene.toScene(at));
  if (x < stage.left || x > stage.right || y < stage.top || y > stage.bottom) return undefined;
  const width = scene.lens.pagePoint(scene.toScene({ x: at.x + side, y: at.y })).x - x;
  return { left: `${x}px`, top: `${y}px`, width: `${width}px` };
}
