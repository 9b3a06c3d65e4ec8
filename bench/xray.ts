import type { Page } from "playwright-core";
import type { SceneHost } from "../src/app/world/stage.tsx";
import { sceneReady, visit } from "../tests/browser/harness.ts";
import type { Benchmark, Times } from "./benchmark.ts";

const ROUNDS = 4;
const ROUND_MILLISECONDS = 2_500;
/** The X-ray's panel would shrink the scene, and a smaller scene is cheaper to draw. */
const SAME_SIZE = ".world-view { grid-template-columns: 560px minmax(0, 1fr) !important }";

/** The page's own processor time for each picture that it draws while the world plays. */
async function costOfAFrame(page: Page): Promise<number> {
  const inspector = await page.context().newCDPSession(page);
  await inspector.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async (): Promise<[seconds: number, frames: number]> => {
    const { metrics } = await inspector.send("Performance.getMetrics");
    const frames = await page.locator(".stage-canvas").evaluate((host: SceneHost) =>
      host.scene!.game.loop.frame
    );
    return [metrics.find(({ name }) => name === "TaskDuration")!.value, frames];
  };
  const before = await read();
  await page.waitForTimeout(ROUND_MILLISECONDS);
  const after = await read();
  return 1_000 * (after[0] - before[0]) / (after[1] - before[1]);
}

async function playFromTheStart(page: Page, followed: string | undefined): Promise<void> {
  await page.reload();
  await sceneReady(page);
  await page.addStyleTag({ content: SAME_SIZE });
  if (followed !== undefined) {
    await page.keyboard.press("x");
    const picker = page.getByLabel("Actor to follow");
    await picker.selectOption(
      await picker.locator("option", { hasText: followed }).first().getAttribute("value"),
    );
    await page.getByRole("button", { name: "Calls" }).click();
  }
  const play = page.locator(".transport .play");
  if (await play.innerText() === "Play") await play.click();
}

async function compare(route: string, followed: string): Promise<Times> {
  const best = { subject: Infinity, baseline: Infinity };
  await visit({ webgl: false }, async ({ page, open }) => {
    await open(route);
    for (let round = 0; round < ROUNDS; round++) {
      await playFromTheStart(page, undefined);
      best.baseline = Math.min(best.baseline, await costOfAFrame(page));
      await playFromTheStart(page, followed);
      best.subject = Math.min(best.subject, await costOfAFrame(page));
    }
  });
  return best;
}

export const benchmarks: readonly Benchmark[] = [
  {
    name: "A forest frame with the X-ray following, against without",
    target: 1.5,
    measure: () => compare("forest?seed=1", "Yellow"),
  },
  {
    name: "A ShadowLife frame, likewise",
    target: 1.5,
    measure: () => compare("shadowlife", "Gatherer"),
  },
];
