import type { Page } from "playwright-core";
import type { SceneHost } from "../src/app/world/stage.tsx";
import { visit } from "../tests/browser/harness.ts";
import { editorReady, paste } from "../tests/browser/workshop_page.ts";
import { type Benchmark, median } from "./benchmark.ts";

// This is a promise about waiting, so it is measured against its allowance.
const RUN_ALLOWANCE = 300;

const PRESSES = 9;
const PAUSE_BEFORE_PRESSING = 600;

/** From the click until the new run's scene has drawn its first picture. */
export function timeOnePress(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const sceneNow = (): SceneHost["scene"] =>
      document.querySelector<SceneHost>(".stage-canvas")?.scene;
    const [before, start] = [sceneNow(), performance.now()];
    document.querySelector<HTMLElement>(".editor .primary")!.click();
    while (sceneNow() === before || !sceneNow()?.isReady) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
}

async function timeRun(world: string, parent: string): Promise<number> {
  const times: number[] = [];
  await visit({ webgl: false }, async ({ page, open }) => {
    await open(`workshop/${world}`);
    await editorReady(page);
    for (let press = 0; press < PRESSES; press++) {
      await paste(
        page,
        `class Mine${press} extends ${parent} { override act(): void { super.act(); } }`,
      );
      await page.waitForTimeout(PAUSE_BEFORE_PRESSING);
      times.push(await timeOnePress(page));
    }
  });
  return median(times);
}

export const benchmarks: readonly Benchmark[] = [["forest", "Red"], ["shadowlife", "Gatherer"], [
  "lawn",
  "Slinger",
]].map((
  [world, parent],
) => ({
  name: `From Run to the first frame, ${world}`,
  target: 1,
  measure: async () => ({ subject: await timeRun(world, parent), baseline: RUN_ALLOWANCE }),
}));
