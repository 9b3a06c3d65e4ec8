import { useLayoutEffect } from "preact/hooks";
import type { Playback } from "../../runs/playback.ts";
import type { GameScene } from "../../scenes/arcade/game_scene.ts";
import type { GameStatus, Key } from "../../worlds/arcade/mod.ts";
import { useKeys } from "../shell/use_keys.ts";
import { hostOf } from "../world/stage.tsx";
import { useSceneEvents } from "../world/use_scene_events.ts";
import { controllerOf } from "./controller.ts";

/** The browser's name for each key that is not a letter or a digit. */
const BROWSER_NAMES: Partial<Record<Key, string>> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  space: " ",
  enter: "Enter",
};

/** Passes a game the pointer, and the keys that it has asked about. The page keeps the other keys. */
export function useControls(
  playback: Playback<GameStatus>,
  scene: GameScene,
  asked: readonly Key[],
): void {
  const controller = controllerOf(playback);
  const { isPlaying, watching } = playback;
  const nameOf = (key: Key): string => BROWSER_NAMES[key] ?? key;
  // In a pause the keys are the page's again, except that arrows can be held to step in the X-ray.
  const taken = asked.filter((key) => isPlaying || (watching && nameOf(key).startsWith("Arrow")));
  useKeys(Object.fromEntries(taken.map((key) => [nameOf(key), () => controller.press(key)])), {
    goesFirst: true,
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    const release = ({ key = "" }: KeyboardEvent): void => {
      const named = Object.entries(BROWSER_NAMES).find(([, name]) => name === key)?.[0];
      controller.release((named ?? key.toLowerCase()) as Key);
      // A Mac sends no key up for a key that was down together with Command.
      if (key === "Meta") controller.letGo();
    };
    addEventListener("keyup", release, listening);
    addEventListener("blur", () => controller.letGo(), listening);
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && playback.pause(),
      listening,
    );
    return () => listening.abort();
  }, [controller]);
  useLayoutEffect(() => {
    // Otherwise Enter would press Run again, and the arrows would drag the timeline.
    if (isPlaying && document.activeElement?.matches("button, select, [type=range]")) {
      hostOf(scene)?.focus({ preventScroll: true });
    }
  }, [isPlaying]);
  useSceneEvents(scene, {
    pointermove: (point) => void (playback.isPlaying && controller.pointAt(scene.toSpot(point))),
    pointerdown(point, event): void {
      // In a pause, a click picks a sprite for the X-ray instead.
      if (!playback.isPlaying) return;
      controller.click(scene.toSpot(point));
      event.preventDefault();
      hostOf(scene)?.focus({ preventScroll: true });
    },
    pointerup: () => controller.lift(),
    pointercancel: () => controller.lift(),
    pointerleave: () => controller.lift(),
  });
}
