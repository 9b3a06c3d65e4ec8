import type { Player } from "../../runs/player.ts";

/** Makes the run pause whenever that member runs, besides the breaks that it has already. */
export function addBreak(player: Player, id: string): void {
  void player.watch({
    ...player.watching,
    breakOn: [...new Set([...player.watching?.breakOn ?? [], id])],
  });
}
