import type { Browser } from "playwright-core";
import { buildSite } from "../src/cli/site/build_site.ts";
import { bundleText } from "../src/cli/project/bundle.ts";
import { packageFolder, PROJECT_ROOT } from "../src/cli/project/project_files.ts";
import { startServer } from "../src/cli/site/server.ts";
import { LAPTOP, launchChromium } from "../tests/browser/harness.ts";
import type { Benchmark, Times } from "./benchmark.ts";

const ROUNDS = 8;
/** A new window keeps the processor busy for a while with its own toolbar. */
const SETTLE_MILLISECONDS = 1_200;
const EMPTY_GAME =
  `new Phaser.Game({ width: 1000, height: 650, banner: false, audio: { noAudio: true },
  scene: { create() { time(this); } } });`;

/** Runs in each page from its start. A picture of a world counts only if something is in it. */
const STOPWATCH = `globalThis.firstFrame = new Promise((resolve) => {
  globalThis.time = (scene, counts = () => true) =>
    scene.game.events.on("postrender", () => counts() && resolve(performance.now()));
  new MutationObserver((_, observer) => {
    const scene = document.querySelector(".stage-canvas")?.scene;
    if (!scene?.game) return;
    observer.disconnect();
    time(scene, () => scene.isReady && scene.cameras.main.renderList.length > 0);
  }).observe(document, { childList: true, subtree: true });
});`;

/** From the start of navigation, in a new profile with nothing cached. */
async function timeToFirstFrame(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ viewport: LAPTOP });
  await page.addInitScript(STOPWATCH);
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  await page.goto(url, { waitUntil: "commit" });
  const time = await page.evaluate<number>("firstFrame");
  await page.close();
  return time;
}

/** `phaser` is what the empty game imports. */
async function compare(route: string, phaser: string, webgl = false): Promise<Times> {
  const contents = `import Phaser from ${JSON.stringify(phaser)}; ${EMPTY_GAME}`;
  const site = new Map(await buildSite())
    .set("empty.html", `<!doctype html><script type="module" src="empty.js"></script>`)
    .set("empty.js", await bundleText({ stdin: { contents, resolveDir: PROJECT_ROOT } }));
  const server = startServer({ site: () => site, port: 0 });
  const browser = await launchChromium(webgl);
  const best = { subject: Infinity, baseline: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    best.baseline = Math.min(
      best.baseline,
      await timeToFirstFrame(browser, `${server.url}empty.html`),
    );
    best.subject = Math.min(
      best.subject,
      await timeToFirstFrame(browser, `${server.url}#/${route}`),
    );
  }
  await browser.close();
  await server.stop();
  return best;
}

const STANDARD_PHASER = `${packageFolder("phaser")}/dist/phaser.esm.js`;

export const benchmarks: readonly Benchmark[] = [
  {
    name: "The forest's first frame, against an empty Phaser game",
    target: 1.5,
    measure: () => compare("forest?seed=1", STANDARD_PHASER),
  },
  {
    name: "ShadowLife's, likewise",
    target: 1.5,
    measure: () => compare("shadowlife", STANDARD_PHASER),
  },
  {
    name: "The lawn's, likewise",
    target: 1.5,
    measure: () => compare("lawn?level=1&seed=1", STANDARD_PHASER),
  },
  {
    name: "The forest's, with WebGL on both sides",
    measure: () => compare("forest?seed=1", STANDARD_PHASER, true),
  },
  {
    name: "The forest's, against an empty game on our own slim Phaser",
    measure: () => compare("forest?seed=1", "phaser"),
  },
];
