import { useLayoutEffect, useMemo } from "preact/hooks";
import { store } from "../../storage/browser_store.ts";
import type { KeptReason } from "../../storage/kept_copy.ts";
import { type SavedDraft, ScratchDraft } from "./draft.ts";

/**
 * Stand-ins for saved code, for a presenter or for code from a link. They never show or change what
 * is saved, and what was typed in them becomes a kept copy when they are put away.
 */
export class ScratchPad {
  private readonly era = store.era;
  private readonly standIns = new Map<string, { saved: SavedDraft; scratch: ScratchDraft }>();

  standInFor(saved: SavedDraft, starter = saved.starter): ScratchDraft {
    const { name } = saved.slot.format;
    if (!this.standIns.has(name)) {
      this.standIns.set(name, { saved, scratch: new ScratchDraft(starter) });
    }
    return this.standIns.get(name)!.scratch;
  }

  keepCopies(reason: KeptReason): void {
    if (store.era !== this.era) return;
    for (const { saved, scratch } of this.standIns.values()) {
      if (scratch.isTouched && scratch.text !== saved.text) {
        saved.slot.keep(scratch.text, reason);
      }
    }
  }
}

/** A fresh pad for as long as `isWanted` stays true. */
export function useScratchPad(isWanted: boolean, reason: KeptReason): ScratchPad | undefined {
  const pad = useMemo(() => isWanted ? new ScratchPad() : undefined, [isWanted]);
  useLayoutEffect(() => {
    const putAway = (): void => pad?.keepCopies(reason);
    addEventListener("pagehide", putAway);
    return () => {
      removeEventListener("pagehide", putAway);
      putAway();
    };
  }, [pad]);
  return pad;
}
