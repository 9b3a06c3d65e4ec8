import { useLayoutEffect } from "preact/hooks";
import { CLICK_SLACK } from "../../shell/gestures.ts";

/** Lets a mouse drag a scrolling element about, as a finger already can. */
export function useDragToScroll(pane: { current: HTMLElement | null }): void {
  useLayoutEffect(() => {
    const element = pane.current!;
    let travelled = 0;
    element.addEventListener("pointerdown", () => travelled = 0);
    element.addEventListener("pointermove", ({ buttons, pointerType, movementX, movementY }) => {
      if (buttons === 0 || pointerType !== "mouse") return;
      travelled += Math.hypot(movementX, movementY);
      element.scrollBy(-movementX, -movementY);
    });
    element.addEventListener(
      "click",
      (event) => travelled > CLICK_SLACK && event.stopPropagation(),
      true,
    );
  }, []);
}
