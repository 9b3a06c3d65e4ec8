import { useLayoutEffect } from "preact/hooks";
import type { Player } from "../../runs/player.ts";
import { ENDLESS } from "../../worlds/lawn/levels.ts";
import { seconds } from "../../worlds/lawn/measures.ts";
import type { LawnStatus } from "../../worlds/lawn/status.ts";
import { gamesSlot, profileSlot } from "./slots.ts";

const SAVING_INTERVAL = seconds(3);

/** Saves the game as it goes and when it is left, and pauses it when its tab is hidden. */
export function useSaving(player: Player<LawnStatus>): void {
  useLayoutEffect(() => {
    let saved: { tick: number; replies: number } | undefined;
    const save = (interval: number): void => {
      const { frame, isAltered } = player.report ?? {};
      // Objects made by hand in the X-ray are an experiment, not the player's game.
      if (frame === undefined || isAltered) return;
      const now = { tick: frame.tick, replies: frame.status.reply.number };
      // A game that was only opened must not replace the one that is saved.
      saved ??= now;
      if (Math.abs(now.tick - saved.tick) < interval && now.replies === saved.replies) return;
      saved = now;
      record(frame.status);
    };
    const leave = (): void => {
      player.pause();
      save(1);
    };
    const listening = new AbortController();
    addEventListener("pagehide", leave, listening);
    document.addEventListener("visibilitychange", () => document.hidden && leave(), listening);
    player.onReport(({ frame }) => save(frame.isOver ? 1 : SAVING_INTERVAL));
    return () => {
      listening.abort();
      save(1);
    };
  }, [player]);
}

function record({ level, saved, outcome, waves }: LawnStatus): void {
  gamesSlot.update((games) => [
    ...(saved ? [saved] : []),
    ...games.filter((game) => game.level !== level),
  ]);
  if (outcome === "playing") return;
  profileSlot.update((profile) => ({
    ...profile,
    levelsWon: [...new Set([...profile.levelsWon, ...(outcome === "won" ? [level] : [])])],
    bestWave: Math.max(profile.bestWave, level === ENDLESS ? waves?.begun ?? 0 : 0),
  }));
}
