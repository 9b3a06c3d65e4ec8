import { countsIn } from "../../../formats/census_table.ts";
import type { Playback } from "../../../runs/playback.ts";
import type { ForestStatus } from "../../../worlds/forest/mod.ts";
import { openPlayback } from "../../world/use_playback.ts";

/** A turn, then the count of each kind. */
export type CensusRow = readonly number[];

/**
 * The census of each turn up to the one on show. A fast run shows only some of its turns, so a copy
 * of it plays the others again. Stopping early ends the copy.
 */
export async function* everyTurn(
  { spec, history, tick }: Playback,
  seen: ReadonlyMap<number, CensusRow>,
): AsyncGenerator<CensusRow> {
  const known = new Map(seen);
  let copy: Playback<ForestStatus> | undefined;
  try {
    for (let turn = 0; turn <= tick; turn++) {
      if (!known.has(turn)) {
        copy ??= openPlayback({ ...spec, history }, 1);
        await copy.seek(turn);
        if (copy.failure) throw new Error(copy.failure.message);
      }
      yield known.get(turn) ?? [turn, ...countsIn(copy!.frame!.status.census)];
    }
  } finally {
    copy?.close();
  }
}
