import { scrollToInterest } from "../../code/scroll_to_interest.ts";

/** The sizes that a pane is tried at. Below the last, the back row could not read it, so it scrolls. */
const SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7, 0.65, 0.6];
/** The scene changes columns only if that lets the smallest type grow by more than this. */
const WORTH_MOVING = 0.075;
/** Sizes are rounded to whole pixels, at each edge. */
const SLACK_PIXELS = 1.5;
const SCENE_UNDER_TEXT = "data-scene-under-text";

const PANES = ".lesson-text, .step-sources, .xray, .step-output, .practice-question";
const PANEL_UNDER_SCENE = ".lesson-stage > .world-view:is(.with-xray, .with-side):not([hidden])";
/** Boxes that can scroll, but must not need to. */
const SHOWN_WHOLE = ".source-block .code, .cm-scroller, .calls-lookup, .object-parts";
/** What must be in sight in the boxes that may scroll. */
const HIGHLIGHTED = ".code .running, .code mark";

/** The parts of a lesson on screen that each have a size of type of their own. */
export function panesIn(lesson: HTMLElement): HTMLElement[] {
  return [...lesson.querySelectorAll<HTMLElement>(PANES)].filter((pane) => pane.offsetHeight > 0);
}

/** Whether a pane has something out of sight that smaller type might bring in. */
export function needsFitting(pane: HTMLElement): boolean {
  return pane.style.zoom !== String(SCALES.at(-1)) && isCut(pane);
}

/**
 * Makes each pane as large as fits. The scene starts under the text or not, as `startsUnderText`
 * says, and changes columns if that leaves more room.
 */
export function fit(lesson: HTMLElement, startsUnderText: boolean): void {
  const smallestWith = (isUnderText: boolean): number => {
    lesson.toggleAttribute(SCENE_UNDER_TEXT, isUnderText);
    return Math.min(...panesIn(lesson).map(shrinkToFit));
  };
  if (lesson.querySelector(PANEL_UNDER_SCENE) === null) return void smallestWith(false);
  const staying = smallestWith(startsUnderText);
  if (staying + WORTH_MOVING >= SCALES[0]) return;
  if (smallestWith(!startsUnderText) <= staying + WORTH_MOVING) smallestWith(startsUnderText);
}

export function isSceneUnderText(lesson: HTMLElement): boolean {
  return lesson.hasAttribute(SCENE_UNDER_TEXT);
}

export function unfit(lesson: HTMLElement): void {
  lesson.removeAttribute(SCENE_UNDER_TEXT);
  for (const pane of panesIn(lesson)) pane.style.zoom = "";
}

/** Gives the scale that it fits at, or 0 if there is none. */
function shrinkToFit(pane: HTMLElement): number {
  return SCALES.find((scale) => {
    pane.style.zoom = String(scale);
    pane.querySelectorAll<HTMLElement>(".code").forEach(scrollToInterest);
    return !isCut(pane);
  }) ?? 0;
}

function isCut(pane: HTMLElement): boolean {
  return [pane, ...pane.querySelectorAll(SHOWN_WHOLE)].some(overflows) ||
    [...pane.querySelectorAll(HIGHLIGHTED)].some((line) => !isInside(line, line.closest(".code")!));
}

function overflows({ scrollHeight, clientHeight, scrollWidth, clientWidth }: Element): boolean {
  return Math.max(scrollHeight - clientHeight, scrollWidth - clientWidth) > SLACK_PIXELS;
}

function isInside(line: Element, box: Element): boolean {
  const [inner, outer] = [line.getBoundingClientRect(), box.getBoundingClientRect()];
  return inner.top >= outer.top && inner.bottom <= outer.bottom;
}
