import type { CDPSession } from "playwright-core";
import { buildSite, type Site } from "../src/build/site/build_site.ts";
import { bundleText } from "../src/build/bundling/bundle.ts";
import { PROJECT_ROOT } from "../src/build/bundling/project_files.ts";
import { startServer } from "../src/cli/server/server.ts";
import { launchChromium } from "../tests/browser/chromium.ts";
import { LAPTOP } from "../tests/browser/harness.ts";
import { type Benchmark, median, type Times } from "./benchmark.ts";

const ROUNDS = 15;
/** A new window keeps the processor busy for a while with its own toolbar. */
const SETTLE_MILLISECONDS = 1_200;
const EMPTY_GAME =
  `new Phaser.Game({ width: 1000, height: 650, banner: false, audio: { noAudio: true },
  scene: { create() { time(this); } } });`;

/** Runs in each page from its start. A picture of a world counts only if something is in it. */
const STOPWATCH = `<script>new Promise((resolve) => {
  globalThis.time = (scene, counts = () => true) =>
    scene.game.events.on("postrender", () => counts() && resolve(performance.now()));
  new MutationObserver((_, observer) => {
    const scene = document.querySelector(".stage-canvas")?.scene;
    if (!scene?.game) return;
    observer.disconnect();
    time(scene, () => scene.isReady && scene.cameras.main.renderList.length > 0);
  }).observe(document, { childList: true, subtree: true });
}).then((milliseconds) => navigator.sendBeacon("time", milliseconds));</script>`;

/**
 * Shows a page in a new profile until `finished` settles. Playwright's own pages have a debugger
 * attached, which holds up every worker and reports every picture, so it is asked for a bare window.
 */
async function showUntil<T>(browser: CDPSession, url: string, finished: Promise<T>): Promise<T> {
  const profile = await browser.send("Target.createBrowserContext");
  const waitingRoom =
    `<script>setTimeout(() => location = "${url}", ${SETTLE_MILLISECONDS})</script>`;
  await browser.send("Target.createTarget", {
    ...profile,
    ...LAPTOP,
    newWindow: true,
    url: `data:text/html,${encodeURIComponent(waitingRoom)}`,
  });
  const result = await finished;
  await browser.send("Target.disposeBrowserContext", profile);
  return result;
}

/** The site with an empty game beside it, and a stopwatch in both. */
async function timedSite(): Promise<Site> {
  const contents = `import Phaser from "phaser"; ${EMPTY_GAME}`;
  const site = await buildSite();
  return new Map(site)
    .set("index.html", site.get("index.html")!.replace("<head>", `<head>${STOPWATCH}`))
    .set("empty.html", `<!doctype html>${STOPWATCH}<script type="module" src="empty.js"></script>`)
    .set("empty.js", await bundleText({ stdin: { contents, resolveDir: PROJECT_ROOT } }));
}

async function compare(route: string, webgl = false): Promise<Times> {
  const site = await timedSite();
  let reading = Promise.withResolvers<number>();
  const takeReading = async (request: Request): Promise<Response> => {
    reading.resolve(Number(await request.text()));
    return new Response();
  };
  const server = startServer({
    site: () => site,
    port: 0,
    intercept: (request) => request.method === "POST" ? takeReading(request) : undefined,
  });
  const browser = await launchChromium(webgl);
  const session = await browser.newBrowserCDPSession();
  const timeOf = (page: string): Promise<number> => {
    reading = Promise.withResolvers();
    return showUntil(session, server.url + page, reading.promise);
  };
  const [subject, baseline]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    baseline.push(await timeOf("empty.html"));
    subject.push(await timeOf(`#/${route}`));
  }
  await browser.close();
  await server.stop();
  return { subject: median(subject), baseline: median(baseline) };
}

const TARGET = 1.8;

export const benchmarks: readonly Benchmark[] = [
  {
    name: "The forest's first frame, against an empty Phaser game",
    target: TARGET,
    measure: () => compare("forest?seed=1"),
  },
  {
    name: "ShadowLife's, likewise",
    target: TARGET,
    measure: () => compare("shadowlife"),
  },
  {
    name: "The lawn's, likewise",
    target: TARGET,
    measure: () => compare("lawn?level=1&seed=1"),
  },
  {
    name: "The forest's, with WebGL on both sides",
    measure: () => compare("forest?seed=1", true),
  },
];
