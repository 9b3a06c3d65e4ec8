import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { navigate } from "../../shell/route.ts";
import type { KeyActions } from "../../shell/use_keys.ts";

export interface Presenting {
  readonly isOn: boolean;
  readonly isBlank: boolean;
  /** Starts or stops. If a reload or the notes window has ended full screen, it first restores that. */
  toggle(): void;
  stop(): void;
  toggleBlank(): void;
}

type Mode = "off" | "shown" | "blank";

/** A reload keeps the state of its history entry. Only the first lesson on show takes it up. */
let openingMode: Mode = history.state?.presenterMode ?? "off";

/** Goes to another screen, which opens in presenter mode. */
export function presentAt(link: string): void {
  openingMode = "shown";
  navigate(link);
}

/** The keys that a clicker sends. */
export function clickerKeys(next: () => void, back: () => void): KeyActions {
  return { PageDown: next, ArrowRight: next, PageUp: back, ArrowLeft: back };
}

/** The keys that start, stop and blank. */
export function presenterKeys({ isOn, toggle, stop, toggleBlank }: Presenting): KeyActions {
  const blank = isOn ? toggleBlank : undefined;
  return { f: toggle, Escape: isOn ? stop : undefined, b: blank, ".": blank };
}

/**
 * Presenter mode: full screen, large type and the projector's colours. It outlasts full screen,
 * because a browser leaves that whenever a second window opens. It outlasts a reload too, which
 * would otherwise show the class the presenter's own answers.
 */
export function usePresenting(): Presenting {
  const [mode, setMode] = useState(openingMode);
  const lostFullScreen = useRef(mode !== "off");
  const isOn = mode !== "off";
  const isBlank = mode === "blank";
  useLayoutEffect(() => {
    openingMode = "off";
    history.replaceState({ presenterMode: mode }, "");
  }, [mode, location.hash]);
  useLayoutEffect(() => {
    if (!isOn) return;
    const root = document.documentElement;
    root.classList.add("presenting");
    fillScreen();
    const noteLoss = (): void => void (lostFullScreen.current = !document.fullscreenElement);
    document.addEventListener("fullscreenchange", noteLoss);
    return () => {
      document.removeEventListener("fullscreenchange", noteLoss);
      root.classList.remove("presenting");
      lostFullScreen.current = false;
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isOn]);
  return {
    isOn,
    isBlank,
    toggle: () => {
      if (lostFullScreen.current && !document.fullscreenElement) fillScreen();
      else setMode(isOn ? "off" : "shown");
      lostFullScreen.current = false;
    },
    stop: () => setMode("off"),
    toggleBlank: () => isOn && setMode(isBlank ? "shown" : "blank"),
  };
}

function fillScreen(): void {
  // A locked-down browser may refuse. The rest of the mode works without it.
  document.documentElement.requestFullscreen?.().catch(() => {});
}
