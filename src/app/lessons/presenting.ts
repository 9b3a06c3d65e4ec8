import { useLayoutEffect, useState } from "preact/hooks";

export interface Presenting {
  readonly isOn: boolean;
  readonly isBlank: boolean;
  toggle(): void;
  toggleBlank(): void;
}

/**
 * Presenter mode: full screen, large type and the projector's colours. It outlasts full screen,
 * because a browser leaves that whenever a second window opens.
 */
export function usePresenting(): Presenting {
  const [isOn, setOn] = useState(false);
  const [isBlank, setBlank] = useState(false);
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
    toggle: () => {
      setOn(!isOn);
      setBlank(false);
    },
    toggleBlank: () => setBlank(isOn && !isBlank),
  };
}
