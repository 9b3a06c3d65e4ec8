import type { Page } from "playwright-core";
import type { SceneHost } from "../../src/app/world/stage.tsx";
import { isPlainProgram, type Step } from "../../src/course/lesson.ts";

export const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** A window cannot be resized in full screen, so this browser refuses it, as a locked-down one does. */
export function refuseFullScreen(page: Page) {
  return page.addInitScript(() => {
    Element.prototype.requestFullscreen = () => Promise.reject(new Error("Refused"));
  });
}

/** Waits for all that a step has on show, and hurries a revealed scene to its end. */
export async function settle(page: Page, { scene, blocks }: Step, isRevealed: boolean) {
  if (isPlainProgram({ scene, blocks })) {
    const shown = isRevealed ? ".step-program :is(.steps, .testbed-log)" : ".step-program .line";
    return await page.locator(shown).first().waitFor();
  }
  if (scene === undefined) return;
  const hasXray = isRevealed && scene.xray !== undefined && !scene.without;
  const awaited = [
    ".stage-canvas canvas",
    hasXray && ".xray",
    !hasXray && scene.diagram && ".diagram-pane svg",
    !hasXray && blocks.some((it) => it.type === "code" && it.role === "change") && isRevealed &&
    ".cm-line",
  ].filter((selector) => typeof selector === "string");
  await page.waitForFunction(
    (all) =>
      all.every((it) => document.querySelector(it)) &&
      document.querySelector<SceneHost>(".stage-canvas")!.scene!["playback"].frame,
    awaited,
  );
  if (!isRevealed) return;
  await page.evaluate(async ({ skip, run }) => {
    const playback = document.querySelector<SceneHost>(".stage-canvas")!.scene!["playback"];
    const until = async (isSo: () => boolean) => {
      while (!isSo()) await new Promise((resolve) => setTimeout(resolve, 5));
    };
    await until(() => playback.tick >= skip || playback.isFinished);
    if (playback.tick === skip + run) return;
    playback.setSpeed(1_000);
    playback.play(skip + run);
    await until(() => !playback.isPlaying);
  }, scene);
  if (hasXray) {
    await page.locator(".xray :is(.calls, .layers, .diagram-pane svg)").first().waitFor();
  }
}

/** Type that the back row could not read, as a share of the screen's height. */
export function tooSmall(page: Page) {
  return page.evaluate(() => {
    const leastShares = { ".lesson-text :is(p, li, .option)": 1 / 50, ".line, .cm-line": 1 / 64 };
    return Object.entries(leastShares).flatMap(([selector, share]) =>
      [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility())
        .map((it) => parseFloat(getComputedStyle(it).fontSize) * it.currentCSSZoom)
        .filter((pixels) => pixels < share * innerHeight)
        .map((pixels) => `${selector} is ${pixels.toFixed(1)} pixels high`)
    );
  });
}

/** What the class should see but cannot: it is outside the window, or a box around it hides a part. */
export function cutOff(page: Page) {
  return page.evaluate(async () => {
    const shown = [
      ".lesson-text :is(h2, p, li, td, img, .option)",
      ".source-block :is(figcaption, .line)",
      ".step-sources .cm-line",
      ".compiler-verdict",
      ".xray :is(.sentence, .rung, .facts, .running, mark, .layer, .call-list [aria-current])",
      ".diagram-pane svg",
      ".stage",
      ".stage-failure",
      ".transport",
      ".lesson-steps",
    ];
    const isCut = (element: Element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      // A row of the list of calls may run on sideways.
      const end = element.closest(".call-list") ? left : right;
      const boxes = [new DOMRect(0, 0, innerWidth, innerHeight)];
      for (let box = element.parentElement; box; box = box.parentElement) {
        if (getComputedStyle(box).overflow !== "visible") boxes.push(box.getBoundingClientRect());
      }
      return boxes.some((box) =>
        Math.max(box.top - top, bottom - box.bottom, box.left - left, end - box.right) > 1
      );
    };
    const look = () => {
      const output = document.querySelector(".step-output");
      return [
        ...[...document.querySelectorAll(shown.join())].filter((it) =>
          it.checkVisibility() && isCut(it)
        ),
        ...output && output.scrollHeight > output.clientHeight + 1 ? [output] : [],
      ].map((it) =>
        `${it.getAttribute("class") ?? it.tagName}: ${it.textContent.trim().slice(0, 40)}`
      );
    };
    // The page answers a new size in the frames that follow.
    for (let frames = 1;; frames++) {
      await new Promise(requestAnimationFrame);
      const cut = look();
      if ((cut.length === 0 && frames > 1) || frames === 30) return cut;
    }
  });
}
