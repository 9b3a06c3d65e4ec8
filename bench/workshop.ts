import type { Page } from "playwright-core";
import type { SceneHost } from "../src/app/world/stage.tsx";
import { visit } from "../tests/browser/harness.ts";
import { editorReady, paste } from "../tests/browser/workshop_page.ts";
import { heirloom, inTempFolder } from "../tests/support/heirloom.ts";
import { type Benchmark, median, requireSame } from "./benchmark.ts";

// These two are promises about waiting, so each is measured against its allowance.
const RUN_ALLOWANCE = 300;
const MARKING_ALLOWANCE_SECONDS = 30;

const PRESSES = 9;
const PAUSE_BEFORE_PRESSING = 600;
const SUBMISSIONS = 100;
const EXERCISE = "04-double-step";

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

/** The whole command, on files that all differ, of which every other one is right. */
function timeMarking(): Promise<number> {
  return inTempFolder(async (folder) => {
    const answers = [
      await heirloom("exercise", EXERCISE),
      await heirloom("exercise", EXERCISE, "--solution"),
    ];
    for (let at = 0; at < SUBMISSIONS; at++) {
      Deno.writeTextFileSync(
        `${folder}/${at}.ts`,
        `const student = ${at};\n${answers[at % 2].out}`,
      );
    }
    const start = performance.now();
    const { out } = await heirloom("mark", EXERCISE, folder);
    requireSame(out.trim().split("\n").at(-1), `${SUBMISSIONS / 2} of ${SUBMISSIONS} right.`);
    return (performance.now() - start) / 1_000;
  });
}

export const benchmarks: readonly Benchmark[] = [
  ...[["forest", "Red"], ["shadowlife", "Gatherer"], ["lawn", "Slinger"]].map((
    [world, parent],
  ) => ({
    name: `From Run to the first frame, ${world}`,
    target: 1,
    measure: async () => ({ subject: await timeRun(world, parent), baseline: RUN_ALLOWANCE }),
  })),
  {
    name: `Marking ${SUBMISSIONS} submissions`,
    target: 1,
    unit: "s",
    measure: async () => ({ subject: await timeMarking(), baseline: MARKING_ALLOWANCE_SECONDS }),
  },
];
