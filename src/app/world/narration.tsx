import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Playback } from "../../runs/playback.ts";
import type { Face } from "./face.ts";

/** A screen reader needs about this long to say what has happened. */
const BREATH_MILLISECONDS = 3_000;
const MAX_SENTENCES = 4;

interface NarrationProps {
  readonly face: Face;
  readonly playback: Playback;
}

/** Says a world's events to screen readers: every step when paused, a summary now and then in play. */
export function Announcer({ face, playback }: NarrationProps): JSX.Element {
  const [words, setWords] = useState("");
  useEffect(() => {
    const unsaid = new Set<string>();
    let spokenAt = 0;
    return playback.onReport(({ frame, jumped }) => {
      if (jumped) unsaid.clear();
      for (const event of frame.events) unsaid.add(face.announce(event) ?? "");
      unsaid.delete("");
      const mustWait = unsaid.size === 0 || performance.now() - spokenAt < BREATH_MILLISECONDS;
      if (playback.isPlaying && !frame.isOver && mustWait) return;
      setWords([`${face.clock(frame.tick)}.`, ...[...unsaid].slice(-MAX_SENTENCES)].join(" "));
      unsaid.clear();
      spokenAt = performance.now();
    });
  }, [playback]);
  return <p class="unseen announcer" aria-live="polite">{words}</p>;
}

/** The world in words, for those who cannot see the canvas or want to copy it. */
export function TextView({ face, playback }: NarrationProps): JSX.Element {
  return (
    <pre class="text-view" tabIndex={0} role="region" aria-label={`${face.title} as text`}>
      {playback.frame && face.describe(playback.frame).join("\n")}
    </pre>
  );
}
