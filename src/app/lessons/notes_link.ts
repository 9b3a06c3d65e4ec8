import { useEffect, useRef, useState } from "preact/hooks";
import { notify } from "../shell/notices.tsx";
import { linkTo } from "../shell/route.ts";

// The two windows talk by postMessage, which works from a file too, where they share no origin.

/** The notes window asks this often, so that it finds the first window again after a reload. */
const ASKING_MILLISECONDS = 1_000;
const WINDOW_FEATURES = "popup,width=760,height=720";

/** Where the first window is. */
export interface Place {
  readonly slug: string;
  readonly number: number;
  readonly isRevealed: boolean;
}

export type Cue = "next" | "back" | "blank";

/** For the first window: keeps a notes window told, and obeys it. Gives the function that opens one. */
export function useNotesWindow(
  place: Place,
  actions: Readonly<Record<Cue, () => void>>,
): () => void {
  const notes = useRef<Window | null>(null);
  const latest = useRef({ place, actions });
  latest.current = { place, actions };
  const tell = (): void => notes.current?.postMessage({ place: latest.current.place }, "*");
  useEffect(tell, [place.slug, place.number, place.isRevealed]);
  useEffect(() => {
    const hear = ({ source, data, origin }: MessageEvent): void => {
      if (typeof data?.cue !== "string" || origin !== self.origin) return;
      notes.current = source as Window;
      if (Object.hasOwn(latest.current.actions, data.cue)) {
        latest.current.actions[data.cue as Cue]();
      } else tell();
    };
    addEventListener("message", hear);
    return () => removeEventListener("message", hear);
  }, []);
  return () => {
    notes.current = open(
      linkTo(`lessons/${place.slug}/notes`, { step: place.number }),
      "heirloom-notes",
      WINDOW_FEATURES,
    );
    if (notes.current === null) {
      notify("The browser blocked the notes window. Allow pop-ups for this page, then try again.");
    }
  };
}

/** For the notes window: where the first window is, once it has said. */
export function usePlaceOfFirstWindow(): Place | undefined {
  const [place, setPlace] = useState<Place>();
  useEffect(() => {
    const hear = ({ source, data }: MessageEvent): void => {
      if (source === opener && data?.place) setPlace(data.place);
    };
    addEventListener("message", hear);
    cue("where");
    const asking = setInterval(() => cue("where"), ASKING_MILLISECONDS);
    return () => {
      removeEventListener("message", hear);
      clearInterval(asking);
    };
  }, []);
  return place;
}

export function cue(word: Cue | "where"): void {
  (opener as Window | null)?.postMessage({ cue: word }, "*");
}
