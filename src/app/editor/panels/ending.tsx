import type { JSX } from "preact";
import type { Playback } from "../../../runs/playback.ts";

/** By the `outcome` in a world's status. */
const ENDINGS: Readonly<Record<string, string>> = {
  won: "The plants have won.",
  lost: "The zombies have won.",
  halted: "Every walker has stopped.",
};

/** Says why a scene has stopped, when its world is over. */
export function Ending({ playback }: { playback: Playback }): JSX.Element | null {
  const { outcome = "" } = (playback.frame?.status ?? {}) as { outcome?: string };
  return playback.tick > 0 && ENDINGS[outcome]
    ? <p class="stage-caption">{ENDINGS[outcome]}</p>
    : null;
}
