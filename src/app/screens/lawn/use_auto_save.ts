import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Playback } from "../../../runs/playback.ts";
import type { LawnStatus } from "../../../worlds/lawn/mod.ts";
import type { Slot } from "../../storage/slot.ts";
import { AutoSave } from "./auto_save.ts";
import type { Save } from "./saves.ts";

/** Saves a game as it goes, when it pauses and when it is left, and pauses it in a hidden tab. */
export function useAutoSave(
  playback: Playback<LawnStatus>,
  slot: Slot<Save | null>,
  onOvertaken: () => void,
): AutoSave {
  const saver = useMemo(() => untracked(() => new AutoSave(playback, slot)), [playback]);
  useLayoutEffect(() => {
    const stops = [
      effect(() => void (playback.isPlaying || untracked(() => saver.flush()))),
      effect(() => void (saver.isOvertaken && onOvertaken())),
    ];
    const listening = new AbortController();
    addEventListener("pagehide", () => playback.pause(), listening);
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && playback.pause(),
      listening,
    );
    return () => {
      listening.abort();
      stops.forEach((stop) => stop());
      saver.flush();
    };
  }, [saver]);
  return saver;
}
