import { useLayoutEffect, useState } from "preact/hooks";

export interface Presenting {
  readonly isOn: boolean;
  readonly isBlank: boolean;
  toggle(): void;
  toggleBlank(): void;
}

type Mode = "off" | "shown" | "blank";

/** A reload keeps the state of its history entry. Only the first lesson on show takes it up. */
let modeBeforeReload: Mode = history.state?.presenterMode ?? "off";

/**
 * Presenter mode: full screen, large type and the projector's colours. It outlasts full screen,
 * because a browser leaves that whenever a second window opens. It outlasts a reload too, which
 * would otherwise show the class the presenter's own answers.
 */
export function usePresenting(): Presenting {
  const [mode, setMode] = useState(modeBeforeReload);
  const isOn = mode !== "off";
  const isBlank = mode === "blank";
  useLayoutEffect(() => {
    modeBeforeReload = "off";
    history.replaceState({ presenterMode: mode }, "");
  }, [mode, location.hash]);
  useLayoutEffect(() => {
    if (!isOn) return;
    const root = document.documentElement;
    root.classList.add("presenting");
    // A locked-down browser may refuse full screen. The rest of the mode works without it.
    root.requestFullscreen?.().catch(() => {});
    return () => {
      root.classList.remove("presenting");
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [isOn]);
  return {
    isOn,
    isBlank,
    toggle: () => setMode(isOn ? "off" : "shown"),
    toggleBlank: () => isOn && setMode(isBlank ? "shown" : "blank"),
  };
}
