import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { distance, type Point } from "../../../scenes/geometry.ts";
import type { ShadowLifeScene } from "../../../scenes/shadowlife/shadow_life_scene.ts";
import { CLICK_SLACK, ZOOM_STEP } from "../../shell/gestures.ts";
import { IconButton } from "../../shell/icon_button.tsx";
import { useSceneEvents } from "../../world/use_scene_events.ts";

const WHEEL_PIXELS_PER_STEP = 150;

/** Zooms by wheel and pinch. Pans with two fingers, and with any press that `pans` accepts. */
export function useCamera(scene: ShadowLifeScene, pans: (press: PointerEvent) => boolean): void {
  const hand = useMemo(
    () => ({ pointers: new Map<number, PointerEvent>(), isPanning: false, travel: 0 }),
    [scene],
  );
  const lift = (_point: Point, event: PointerEvent): void =>
    void hand.pointers.delete(event.pointerId);
  useSceneEvents(scene, {
    pointerdown(_point, event): void {
      hand.pointers.set(event.pointerId, event);
      hand.isPanning = pans(event) || hand.pointers.size > 1;
      hand.travel = 0;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    pointermove(point, event): void {
      const before = hand.pointers.get(event.pointerId);
      if (before === undefined) return;
      hand.pointers.set(event.pointerId, event);
      hand.travel += distance(before, event);
      if (!hand.isPanning || hand.travel <= CLICK_SLACK) return;
      const grip = scene.lens.pointUnder(before);
      scene.panBy({ x: grip.x - point.x, y: grip.y - point.y });
      // Zooming about the moving finger puts the other finger's spot back under it.
      const other = [...hand.pointers.values()].find((pointer) => pointer !== event);
      if (other) scene.zoomBy((distance(event, other) || 1) / (distance(before, other) || 1), grip);
    },
    pointerup: lift,
    pointercancel: lift,
    click(_point, event): void {
      if (hand.travel > CLICK_SLACK) event.preventDefault();
    },
    wheel(point, event): void {
      event.preventDefault();
      scene.zoomBy(ZOOM_STEP ** (-event.deltaY / WHEEL_PIXELS_PER_STEP), point);
    },
  });
}

export function ZoomButtons({ scene }: { scene: ShadowLifeScene }): JSX.Element {
  return (
    <>
      <IconButton icon="minus" label="Zoom out" onClick={() => scene.zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon="plus" label="Zoom in" onClick={() => scene.zoomBy(ZOOM_STEP)} />
      <IconButton icon="fit" label="Show everything" onClick={() => scene.showAll()} />
    </>
  );
}
