import type { JSX } from "preact";
import type { ActorView } from "../../core/frame.ts";
import type { Playback } from "../../runs/playback.ts";
import { pictureUrl, wardrobeOf } from "../../scenes/art.ts";
import { useKeys } from "../shell/use_keys.ts";

/** A longer list than this is no way to find anyone. N and a click still reach the rest. */
export const MAX_LISTED_ACTORS = 200;

export function actorLabel({ kind, id, x, y }: ActorView): string {
  return `${kind} #${id} at ${Number(x.toFixed(1))}, ${Number(y.toFixed(1))}`;
}

/** Chooses the actor to follow: from a list, or with N for the next and Shift+N for the one before. */
export function ActorPicker(
  { playback, actors }: { playback: Playback; actors: readonly ActorView[] },
): JSX.Element {
  const followed = actors.find(({ id }) => id === playback.watching?.follow);
  const follow = (id: number | undefined): void =>
    void playback.watch({ ...playback.watching, follow: id, inspect: undefined });
  useKeys({
    n: ({ shiftKey }) => {
      const at = actors.findIndex(({ id }) => id === playback.watching?.follow);
      follow(actors.at(shiftKey ? Math.max(at, 0) - 1 : (at + 1) % actors.length)?.id);
    },
  });
  const listed = new Set([...actors.slice(0, MAX_LISTED_ACTORS), ...(followed ? [followed] : [])]);
  return (
    <span class="actor-picker">
      {followed && <img src={pictureUrl(followed.kind, wardrobeOf(playback))} alt="" />}
      <select
        aria-label="Actor to follow"
        title="N picks the next"
        value={followed?.id ?? ""}
        onChange={(event) => follow(Number(event.currentTarget.value) || undefined)}
      >
        <option value="">Pick an actor…</option>
        {[...listed].map(({ id, kind }) => <option key={id} value={id}>{kind} #{id}</option>)}
      </select>
    </span>
  );
}
