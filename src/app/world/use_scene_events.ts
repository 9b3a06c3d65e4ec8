import { useEffect, useRef } from "preact/hooks";
import type { Point } from "../../scenes/geometry.ts";
import type { WorldScene } from "../../scenes/world_scene.ts";
import { hostOf } from "./stage.tsx";

interface SceneEvents {
  pointerdown: PointerEvent;
  pointermove: PointerEvent;
  pointerup: PointerEvent;
  pointercancel: PointerEvent;
  pointerleave: PointerEvent;
  click: MouseEvent;
  contextmenu: MouseEvent;
  wheel: WheelEvent;
}

/** Each handler gets the point of the scene under the pointer, and the browser's event. */
export type SceneHandlers = {
  readonly [Type in keyof SceneEvents]?: (point: Point, event: SceneEvents[Type]) => void;
};

/**
 * Listens for the pointer on a scene's canvas. A `click` or `pointerdown` handler that calls
 * `preventDefault` claims the click, so that it does one thing only.
 */
export function useSceneEvents(scene: WorldScene, handlers: SceneHandlers): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useEffect(() => {
    const listening = new AbortController();
    for (const type of Object.keys(handlers) as (keyof SceneEvents)[]) {
      hostOf(scene)?.addEventListener(type, (event) => {
        const isClaimed = type === "click" && event.defaultPrevented;
        if (scene.isReady && !isClaimed) {
          latest.current[type]?.(scene.lens.pointUnder(event), event as PointerEvent & WheelEvent);
        }
      }, { signal: listening.signal, passive: false });
    }
    return () => listening.abort();
  }, [scene]);
}
