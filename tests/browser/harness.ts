import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { assertEquals } from "@std/assert";
import type { SceneHost } from "../../src/app/world/stage.tsx";
import type { RunningServer } from "../../src/cli/server/server.ts";
import { mustSkip } from "../support/programs.ts";
import { launchChromium, launchForTests, testBrowser } from "./chromium.ts";

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 360, height: 740 };

const skipsBrowser = mustSkip(testBrowser, "Chromium (set CHROMIUM to its path)");

export interface VisitOptions extends BrowserContextOptions {
  /** False starts Chromium without WebGL, so that Phaser falls back to its canvas renderer. */
  webgl?: boolean;
}

export interface App {
  page: Page;
  /** The site's address, ending in a slash. */
  url: string;
  /** Opens a route such as `forest?seed=1`. */
  open(route: string): Promise<void>;
}

async function serveApp(): Promise<RunningServer> {
  const { buildSite } = await import("../../src/build/site/build_site.ts");
  const { startServer } = await import("../../src/cli/server/server.ts");
  const site = await buildSite();
  return startServer({ site: () => site, port: 0 });
}

/** Lends a page with its own storage and cache. Fails on any console error or outside request. */
async function lendPage(
  browser: Browser,
  url: string,
  options: BrowserContextOptions,
  use: (app: App) => Promise<void>,
): Promise<void> {
  const errors: string[] = [];
  try {
    const context = await browser.newContext({
      viewport: LAPTOP,
      serviceWorkers: "block",
      ...options,
    });
    context.setDefaultTimeout(60_000);
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(String(error.error().stack)));
    context.on("request", (request) => {
      if (/^https?:\/\/(?!127\.0\.0\.1:|school\.test\/)/.test(request.url())) {
        errors.push(`Outside request: ${request.url()}`);
      }
    });
    const page = await context.newPage();
    await use({ page, url, open: async (route) => void await page.goto(`${url}#/${route}`) });
  } finally {
    for (const context of browser.contexts()) await context.close();
    assertEquals(errors, []);
  }
}

/** For benchmarks: lends a page in a whole browser that has done nothing else. */
export async function visit({ webgl, ...options }: VisitOptions, use: (app: App) => Promise<void>) {
  await using browser = await launchChromium(webgl);
  const server = await serveApp();
  await lendPage(browser, server.url, options, use).finally(server.stop);
}

// The tests of one file share a server, a browser with WebGL and one without.
let sharedServer: RunningServer | undefined;
const browsers = new Map<boolean, Browser>();
Deno.test.afterAll(async () => {
  for (const browser of browsers.values()) await browser.close();
  await sharedServer?.stop();
});

export function browserTest(
  name: string,
  { webgl = true, ...options }: VisitOptions,
  use: (app: App) => Promise<void>,
) {
  Deno.test({
    name,
    ignore: skipsBrowser,
    sanitizeOps: false,
    sanitizeResources: false,
    async fn() {
      if (!browsers.get(webgl)?.isConnected()) {
        browsers.set(webgl, await launchForTests(webgl));
      }
      sharedServer ??= await serveApp();
      await lendPage(browsers.get(webgl)!, sharedServer.url, options, use);
    },
  });
}

/** Waits until the page's first scene shows a frame. */
export async function sceneReady(page: Page): Promise<void> {
  await page.locator(".stage-canvas canvas").first().waitFor();
  await page.waitForFunction(() =>
    document.querySelector<SceneHost>(".stage-canvas")?.scene?.isReady
  );
}

/** Where on the page a place of the world is drawn, for real clicks. */
export function pagePointOf(page: Page, x: number, y: number): Promise<{ x: number; y: number }> {
  return page.locator(".stage-canvas").first().evaluate(
    ({ scene }: SceneHost, place) => scene!.lens.pagePoint(scene!.toScene(place)),
    { x, y },
  );
}

export async function clickPlace(page: Page, x: number, y: number): Promise<void> {
  const point = await pagePointOf(page, x, y);
  await page.mouse.click(point.x, point.y);
}

export async function untilTick(page: Page, tick: number): Promise<void> {
  await page.locator(`.clock[data-tick="${tick}"]`).first().waitFor({ state: "attached" });
}

/** Fails on any WCAG 2.2 AA violation that axe-core finds in the page as it stands. */
export async function assertAccessible(page: Page): Promise<void> {
  const { default: axe } = await import("axe-core");
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // Colours are judged at rest, not halfway through a fade.
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
    }
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await (globalThis as unknown as { axe: typeof axe }).axe.run({
      runOnly: tags,
      iframes: false,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)
    );
  });
  assertEquals(violations, [], `${page.url()}\n${violations.join("\n")}`);
}
