import { useEffect } from "preact/hooks";
import type { Point } from "../../../scenes/geometry.ts";
import type { LawnScene } from "../../../scenes/lawn/lawn_scene.ts";
import { lawnLooks } from "../../../worlds/lawn/appearance.ts";
import { useSceneEvents } from "../../world/use_scene_events.ts";
import type { Hand } from "./hand.ts";

/** Lets a mouse or a finger work the hand, and keeps the ghost under it. */
export function usePointer(hand: Hand, scene: LawnScene): void {
  const collectAt = (point: Point): boolean => {
    const pickups = scene.cast.near(point).filter((actor) => lawnLooks(actor).pickup);
    for (const { id } of pickups) hand.collect(id);
    return pickups.length > 0;
  };
  useSceneEvents(scene, {
    pointermove: (point) => {
      hand.pointAt(scene.toWorld(point));
      if (hand.collectsInPassing) collectAt(point);
    },
    pointerleave: () => hand.pointAt(undefined),
    click: (point, event) => {
      if (hand.collectsOnClick && collectAt(point)) return event.preventDefault();
      if (hand.tool !== undefined) event.preventDefault();
      hand.pointAt(scene.toWorld(point));
      void hand.use();
    },
    contextmenu: (_point, event) => {
      event.preventDefault();
      hand.cancel();
    },
  });
  const { tool, cell, looksAllowed: isAllowed } = hand;
  useEffect(
    () => scene.showAim(tool && cell ? { picture: tool, cell, isAllowed } : undefined),
    [scene, tool, cell, isAllowed],
  );
}
