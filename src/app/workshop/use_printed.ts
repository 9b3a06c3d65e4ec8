import { useLayoutEffect, useState } from "preact/hooks";
import type { Player } from "../../runs/player.ts";
import { MAX_PRINTED_LINES } from "../../compiler/guard.ts";

/** The latest lines that a run's code has logged. */
export function usePrinted(player: Player): readonly string[] {
  const [printed, setPrinted] = useState<readonly string[]>([]);
  useLayoutEffect(() => {
    setPrinted([]);
    player.onPrinted = (lines) =>
      setPrinted((before) => [...before, ...lines].slice(-MAX_PRINTED_LINES));
  }, [player]);
  return printed;
}
