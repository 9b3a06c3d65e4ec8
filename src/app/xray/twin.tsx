import { untracked } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Frame } from "../../core/frame.ts";
import type { Report } from "../../runs/messages.ts";
import type { Playback } from "../../runs/playback.ts";
import type { CloseUp } from "../../scenes/geometry.ts";
import { TEXTBOOK } from "../code/textbook.ts";
import { IconButton } from "../shell/icon_button.tsx";
import type { Face } from "../world/face.ts";
import { Stage } from "../world/stage.tsx";
import { usePlayback } from "../world/use_playback.ts";

interface TwinProps {
  readonly face: Face;
  readonly original: Playback;
  readonly closeUp: CloseUp | undefined;
  /** The override that is switched off. */
  readonly without: string;
  readonly onClose: () => void;
}

/** The same run with one override switched off, kept at the same tick as the original. */
export function Twin({ face, original, closeUp, without, onClose }: TwinProps): JSX.Element {
  const [history, setHistory] = useState(() => untracked(() => original.history));
  const spec = useMemo(() => ({ ...original.spec, history, without }), [
    original,
    history,
    without,
  ]);
  const twin = usePlayback(face, spec);
  const scene = useMemo(() => face.createScene(twin).closeUpOn(closeUp), [twin]);
  const [verdict, setVerdict] = useState("");
  useLayoutEffect(() => {
    let queue = twin.seek(original.tick);
    return original.onReport((report, duration) => {
      if (report.historyChange && JSON.stringify(original.history) !== JSON.stringify(history)) {
        return setHistory(original.history);
      }
      queue = queue.then(async () => {
        // A slow twin skips to the latest frame, instead of falling ever further behind.
        if (report !== original.report) return;
        await catchUp(twin, report, duration);
        setVerdict(
          twin.failure?.message ??
            (isAlike(twin.frame, report.frame) ? "The same so far." : "Now they differ."),
        );
      });
    });
  }, [twin]);
  const hierarchy = TEXTBOOK.with(spec.program?.index);
  const member = hierarchy.member(without)!;
  return (
    <Stage
      scene={scene}
      label={`${face.title} without ${without}. ${verdict}`}
      backdrop={face.backdrop}
    >
      <p class="stage-caption what-if">
        <span>
          Without <code>{without}</code>,{" "}
          <code>{hierarchy.overriddenBy(member)?.owner}.{member.name}</code> runs instead.{" "}
          <b role="status">{verdict}</b>
        </span>
        <IconButton icon="close" label="Close the what-if" onClick={onClose} />
      </p>
    </Stage>
  );
}

async function catchUp(twin: Playback, { frame, jumped }: Report, duration: number): Promise<void> {
  if (!jumped && frame.tick > twin.tick) await twin.advance(frame.tick - twin.tick, duration);
  if (frame.tick < twin.tick || (frame.tick > twin.tick && !twin.isFinished)) {
    await twin.seek(frame.tick);
  }
}

function isAlike(a: Frame | undefined, b: Frame): boolean {
  return JSON.stringify([a?.actors, a?.status]) === JSON.stringify([b.actors, b.status]);
}
