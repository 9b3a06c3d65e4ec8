import { useEffect, useRef, useState } from "preact/hooks";
import { openOwnWindow } from "../../shell/own_window.ts";
import { linkTo } from "../../shell/route.ts";

// The two windows talk by postMessage, which works from a file too, where they share no origin.

/** The notes window asks this often, so that it finds the first window again after a reload. */
const ASKING_MILLISECONDS = 1_000;

/** Where the first window is. */
export interface LessonPosition {
  readonly slug: string;
  readonly number: number;
  readonly isRevealed: boolean;
  readonly isPresented: boolean;
  readonly isBlank: boolean;
  /** Given while a practice question is asked in place of the step. */
  readonly practiceAnswer?: string;
}

export type Cue = "next" | "back" | "blank";

/** For the first window: keeps a notes window told, and obeys it. Gives the function that opens one. */
export function useNotesWindow(
  place: LessonPosition,
  actions: Readonly<Record<Cue, () => void>>,
): () => void {
  const notes = useRef<Window | null>(null);
  const latest = useRef({ place, actions });
  latest.current = { place, actions };
  const tell = (): void => notes.current?.postMessage({ place: latest.current.place }, "*");
  useEffect(tell, Object.values(place));
  useEffect(() => {
    const hear = ({ source, data, origin }: MessageEvent): void => {
      if (typeof data?.cue !== "string" || origin !== self.origin) return;
      notes.current = source as Window;
      if (Object.hasOwn(latest.current.actions, data.cue)) {
        latest.current.actions[data.cue as Cue]();
      } else tell();
    };
    const sayClosed = (): void => notes.current?.postMessage({ isClosed: true }, "*");
    addEventListener("message", hear);
    addEventListener("pagehide", sayClosed);
    return () => {
      removeEventListener("message", hear);
      removeEventListener("pagehide", sayClosed);
      sayClosed();
    };
  }, []);
  return () => {
    notes.current = openOwnWindow(
      linkTo(`lessons/${place.slug}/notes`, { step: place.number }),
      "notes",
    );
  };
}

/** What the notes window knows of the first. */
export interface Following {
  /** Where it is, or was last. Undefined until it has said. */
  readonly place?: LessonPosition;
  /** It has left its lesson, or is gone itself. */
  readonly isClosed: boolean;
}

/** For the notes window: keeps up with the first window. */
export function useFirstWindow(): Following {
  const [following, setFollowing] = useState<Following>({ isClosed: false });
  useEffect(() => {
    const close = (): void => setFollowing((it) => it.isClosed ? it : { ...it, isClosed: true });
    const hear = ({ source, data }: MessageEvent): void => {
      if (source !== opener) return;
      if (data?.place) setFollowing({ place: data.place, isClosed: false });
      else if (data?.isClosed) close();
    };
    const ask = (): void => opener === null || opener.closed ? close() : cue("where");
    addEventListener("message", hear);
    ask();
    const asking = setInterval(ask, ASKING_MILLISECONDS);
    return () => {
      removeEventListener("message", hear);
      clearInterval(asking);
    };
  }, []);
  return following;
}

export function cue(word: Cue | "where"): void {
  (opener as Window | null)?.postMessage({ cue: word }, "*");
}
