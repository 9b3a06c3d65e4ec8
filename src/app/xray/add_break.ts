import type { Playback } from "../../runs/playback.ts";

/** Makes the run pause whenever that member runs, besides the breaks that it has already. */
export function addBreak(playback: Playback, id: string): void {
  void playback.watch({
    ...playback.watching,
    breakOn: [...new Set([...playback.watching?.breakOn ?? [], id])],
  });
}
