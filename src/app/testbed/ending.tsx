import type { JSX } from "preact";
import type { Player } from "../../runs/player.ts";

/** By the `outcome` in a world's status. */
const ENDINGS: Readonly<Record<string, string>> = {
  won: "The plants have won.",
  lost: "The zombies have won.",
  halted: "Every walker has come to rest.",
};

/** Says why a scene has stopped, when its world is over. */
export function Ending({ player }: { player: Player }): JSX.Element | null {
  const { outcome = "" } = (player.frame?.status ?? {}) as { outcome?: string };
  return player.tick > 0 && ENDINGS[outcome]
    ? <p class="stage-caption">{ENDINGS[outcome]}</p>
    : null;
}
