import { effect } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame } from "../../core/frame.ts";
import type { Recording, Report } from "../../runs/messages.ts";
import type { Player } from "../../runs/player.ts";
import type { Inspection } from "../../xray/inspection.ts";

/** In play the X-ray is redrawn no more often than this: nobody reads faster, and it spares the scene. */
const READING_MILLISECONDS = 500;

/** What the X-ray has to show. */
export interface Shown {
  readonly frame?: Frame;
  readonly follow?: number;
  readonly inspection?: Inspection;
  /** True when the inspected object has left the world, and `inspection` is the last seen of it. */
  readonly isGone: boolean;
  readonly recording?: Recording;
  /** The members that have run since the last showing. */
  readonly ran: readonly string[];
}

export function useFindings(player: Player): Shown {
  const [shown, setShown] = useState<Shown>({ isGone: false, ran: [] });
  useLayoutEffect(() => {
    let latest: Shown = { isGone: false, ran: [] };
    let ran = new Set<string>();
    let shownAt = 0;
    let isFresh = false;
    const hear = (report: Report): void => {
      latest = merged(latest, report);
      for (const member of report.findings?.ran ?? []) ran.add(member);
      isFresh = true;
      showIfDue();
    };
    const showIfDue = (): void => {
      if (!isFresh || (player.isPlaying && performance.now() - shownAt < READING_MILLISECONDS)) {
        return;
      }
      setShown({ ...latest, ran: [...ran] });
      [ran, shownAt, isFresh] = [new Set(), performance.now(), false];
    };
    if (player.report) hear(player.report);
    // The effect shows the last frame before a pause, however soon it came.
    const stops = [player.onReport(hear), effect(() => void (player.isPlaying || showIfDue()))];
    return () => stops.forEach((stop) => stop());
  }, [player]);
  return shown;
}

function merged(before: Shown, { frame, findings }: Report): Shown {
  const { follow, inspection, recording } = findings ?? {};
  const kept = follow === before.follow && frame.tick >= (before.frame?.tick ?? 0)
    ? before
    : undefined;
  const isGone = inspection === undefined && follow !== undefined;
  // The last go of an actor that has left is worth more than the nothing that it does now.
  const isEmptyAfterLeaving = isGone && recording?.calls.length === 0;
  return {
    frame,
    follow,
    inspection: inspection ?? kept?.inspection,
    isGone,
    recording: isEmptyAfterLeaving ? kept?.recording : recording ?? kept?.recording,
    ran: [],
  };
}
