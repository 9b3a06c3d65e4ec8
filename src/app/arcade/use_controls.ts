import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Playback } from "../../runs/playback.ts";
import type { GameScene } from "../../scenes/arcade/game_scene.ts";
import type { Point } from "../../scenes/geometry.ts";
import type { GameStatus, Key } from "../../worlds/arcade/mod.ts";
import { viewOf } from "../../worlds/arcade/status.ts";
import { ARROWS } from "../shell/gestures.ts";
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

const ARROW_KEYS: readonly Key[] = ["up", "down", "left", "right"];

/** These move the pointer in a game that uses the arrows itself. */
const POINTER_LETTERS: Readonly<Record<string, Point>> = {
  i: ARROWS.ArrowUp,
  j: ARROWS.ArrowLeft,
  k: ARROWS.ArrowDown,
  l: ARROWS.ArrowRight,
};
const CLICK_KEYS = ["Enter", "u"];

/** What a key does as it goes down, and as it comes up. */
type Hold = readonly [press: () => void, release: () => void];

/** Passes a game the pointer, and the keys that it has asked about. The page keeps the other keys. */
export function useControls(
  playback: Playback<GameStatus>,
  scene: GameScene,
  asked: readonly Key[],
): void {
  const controller = controllerOf(playback);
  const { isPlaying, watching } = playback;
  const usesArrows = asked.some((key) => ARROW_KEYS.includes(key));
  // By the key's position, because Shift can change what it types between going down and coming up.
  const down = useMemo(() => new Map<string, { name: string; release: () => void }>(), [
    controller,
  ]);
  // A game may ask about Space only now and then, so Space is always the game's while it plays.
  // In a pause the keys are the page's again, except that arrows can be held to step in the X-ray.
  const taken = isPlaying
    ? [...asked, "space" as const]
    : asked.filter((key) => watching && ARROW_KEYS.includes(key));
  const holds: [string, Hold][] = [
    ...isPlaying ? pointerHolds(playback, usesArrows) : [],
    ...taken.map((key): [string, Hold] => [
      BROWSER_NAMES[key] ?? key,
      [() => controller.press(key), () => controller.release(key)],
    ]),
  ];
  useKeys(
    Object.fromEntries(holds.map(([name, [press, release]]) => [name, (event: KeyboardEvent) => {
      if (down.has(positionOf(event))) return;
      down.set(positionOf(event), { name, release });
      press();
    }])),
    { goesFirst: true },
  );
  useLayoutEffect(() => controller.keyPointer.hide(), [usesArrows]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const letGo = (): void => {
      down.clear();
      controller.letGo();
    };
    const release = (event: KeyboardEvent): void => {
      const lifted = down.get(positionOf(event));
      down.delete(positionOf(event));
      // The 1 of the number row may come up while the 1 of the number pad is still down.
      if (![...down.values()].some(({ name }) => name === lifted?.name)) lifted?.release();
      // A Mac sends no key up for a key that was down together with Command.
      if (event.key === "Meta") letGo();
    };
    addEventListener("keyup", release, { capture: true, signal: listening.signal });
    addEventListener("blur", letGo, listening);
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
    pointermove(point): void {
      if (!playback.isPlaying) return;
      controller.keyPointer.hide();
      controller.pointAt(scene.toSpot(point));
    },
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

/** The keys that move and click the pointer, unless the game asks about them itself. */
function pointerHolds(playback: Playback<GameStatus>, usesArrows: boolean): [string, Hold][] {
  const controller = controllerOf(playback);
  const { keyPointer } = controller;
  const click = (): void => controller.click(keyPointer.spotIn(viewOf(playback.frame!.status)));
  const ways = Object.entries({ ...POINTER_LETTERS, ...usesArrows ? {} : ARROWS });
  return [
    ...ways.map((
      [name, way],
    ): [string, Hold] => [name, [() => keyPointer.press(way), () => keyPointer.release(way)]]),
    ...CLICK_KEYS.map((name): [string, Hold] => [name, [click, () => controller.lift()]]),
  ];
}

/** A keyboard on the screen gives no position. */
function positionOf({ code, key }: KeyboardEvent): string {
  return code || key;
}
