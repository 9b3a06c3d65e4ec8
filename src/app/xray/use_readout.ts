import { effect } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Frame } from "../../core/frame.ts";
import type { Recording, Report } from "../../runs/messages.ts";
import type { Playback } from "../../runs/playback.ts";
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

export function useReadout(playback: Playback): Shown {
  const [shown, setShown] = useState<Shown>({ isGone: false, ran: [] });
  useLayoutEffect(() => {
    let latest: Shown = { isGone: false, ran: [] };
    let ran = new Set<string>();
    let shownAt = 0;
    let isFresh = false;
    const hear = (report: Report): void => {
      latest = merged(latest, report);
      for (const member of report.readout?.ran ?? []) ran.add(member);
      isFresh = true;
      showIfDue();
    };
    const showIfDue = (): void => {
      if (!isFresh || (playback.isPlaying && performance.now() - shownAt < READING_MILLISECONDS)) {
        return;
      }
      setShown({ ...latest, ran: [...ran] });
      [ran, shownAt, isFresh] = [new Set(), performance.now(), false];
    };
    if (playback.report) hear(playback.report);
    // The effect shows the last frame before a pause, however soon it came.
    const stops = [playback.onReport(hear), effect(() => void (playback.isPlaying || showIfDue()))];
    return () => stops.forEach((stop) => stop());
  }, [playback]);
  return shown;
}

function merged(before: Shown, { frame, readout }: Report): Shown {
  const { follow, inspection, recording } = readout ?? {};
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
