import { useLayoutEffect } from "preact/hooks";
import type { Exercise } from "../../../course/exercise.ts";
import type { Step } from "../../../course/lesson.ts";
import type { Question } from "../../../practice/question.ts";
import { fit, isSceneUnderText, needsFitting, panesIn, unfit } from "./fitting.ts";

/** Keeps all of a step in view while `isOn`, as it is revealed and played. */
export function useFitting(
  element: { current: HTMLElement | null },
  isOn: boolean,
  stop: Step | Exercise | Question,
): void {
  useLayoutEffect(() => {
    if (!isOn) return;
    const lesson = element.current!;
    let fitted: HTMLElement[] = [];
    let frame = 0;
    // The calls come only once the scene has played, and it must not jump aside just then.
    const needsAColumn = "blocks" in stop && stop.scene?.xray === "calls";
    // Type that has shrunk stays so, or it would pulse with every tick of a playing scene.
    const refitIfDue = (): void => {
      const panes = panesIn(lesson);
      const areSame = panes.length === fitted.length && panes.every((it) => fitted.includes(it));
      if (areSame && !panes.some(needsFitting)) return;
      fit(lesson, areSame ? isSceneUnderText(lesson) : needsAColumn);
      fitted = panes;
    };
    const lookSoon = (): void => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(refitIfDue);
    };
    const changes = new MutationObserver(lookSoon);
    changes.observe(lesson, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ["open", "hidden"],
    });
    const resizes = new ResizeObserver(() => {
      fitted = [];
      lookSoon();
    });
    resizes.observe(lesson);
    // A picture has no size until it has loaded.
    lesson.addEventListener("load", lookSoon, { capture: true });
    refitIfDue();
    return () => {
      changes.disconnect();
      resizes.disconnect();
      lesson.removeEventListener("load", lookSoon, { capture: true });
      cancelAnimationFrame(frame);
      unfit(lesson);
    };
  }, [isOn, stop]);
}
