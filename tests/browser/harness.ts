import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { assertEquals } from "@std/assert";
import type { SceneHost } from "../../src/app/world/stage.tsx";
import { hasPermissions } from "../support/permissions.ts";

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = { width: 360, height: 740 };

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
const USUAL_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];
const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** The first of these programs that is on the PATH or at one of the given places. */
export function findProgram(names: string[], places: string[] = []): string | undefined {
  if (!hasPermissions) return undefined;
  const folders = (Deno.env.get("PATH") ?? "").split(Deno.build.os === "windows" ? ";" : ":");
  return [...folders.flatMap((folder) => names.map((name) => `${folder}/${name}`)), ...places].find(
    (path) => {
      try {
        return Deno.statSync(path).isFile;
      } catch {
        return false;
      }
    },
  );
}

/** In CI a missing program fails its tests. Elsewhere they are skipped, with a notice. */
export function mustSkip(program: string | undefined, name: string): boolean {
  if (!hasPermissions) return true;
  if (program !== undefined || Deno.env.get("HEIRLOOM_REQUIRE_ALL")) return false;
  console.warn(`NOTICE: ${name} was not found, so the tests that need it are skipped.`);
  return true;
}

const chromiumPath = (hasPermissions && Deno.env.get("CHROMIUM")) ||
  findProgram(CHROMIUM_NAMES, USUAL_PLACES);
const skipsBrowser = mustSkip(chromiumPath, "Chromium (set CHROMIUM to its path)");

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

export async function launchChromium(webgl = true): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  const graphics = webgl
    ? ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--ignore-gpu-blocklist"]
    : ["--disable-3d-apis"];
  return chromium.launch({
    executablePath: chromiumPath ?? "chromium",
    args: [...QUIET_FLAGS, ...graphics],
  });
}

/** Serves the app and lends a page on it. Fails on any console error or outside request. */
export async function visit(
  options: VisitOptions,
  use: (app: App) => Promise<void>,
): Promise<void> {
  const { buildSite } = await import("../../src/build/site/build_site.ts");
  const { startServer } = await import("../../src/cli/server/server.ts");
  const site = await (built ??= buildSite());
  const server = startServer({ site: () => site, port: 0 });
  const { webgl, ...contextOptions } = options;
  const browser = await launchChromium(webgl);
  const errors: string[] = [];
  try {
    const context = await browser.newContext({
      viewport: LAPTOP,
      serviceWorkers: "block",
      ...contextOptions,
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
    await use({
      page,
      url: server.url,
      open: async (route) => void await page.goto(`${server.url}#/${route}`),
    });
  } finally {
    await browser.close();
    await server.stop();
    assertEquals(errors, []);
  }
}

let built: Promise<ReadonlyMap<string, string>> | undefined;

export function browserTest(name: string, options: VisitOptions, use: (app: App) => Promise<void>) {
  Deno.test({
    name,
    ignore: skipsBrowser,
    sanitizeOps: false,
    sanitizeResources: false,
    fn: () => visit(options, use),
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
