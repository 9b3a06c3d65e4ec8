import { assert, assertEquals, assertNotEquals } from "@std/assert";
import type { Page } from "playwright-core";
import type { SceneHost } from "../../src/app/world/stage.tsx";
import { browserTest, clickPlace, sceneReady, untilTick } from "./harness.ts";
import { ROUTES } from "./routes.ts";

const ROUTE_CHANGES = 200;
const LATE_PICTURES = 2;
/** A screen that leaked its scene would lose far more than this. */
const HEAP_ALLOWANCE = 4_000_000;

const photograph = (page: Page) =>
  page.locator(".stage-canvas").evaluate((host: SceneHost) => host.scene!.photograph());

async function openStillForest(page: Page, open: (route: string) => Promise<void>) {
  await open("lessons/03-overriding/1");
  await untilTick(page, 4);
  return await photograph(page);
}

browserTest(
  "a lost WebGL context comes back with the same picture, and the run goes on",
  {},
  async ({ page, open }) => {
    const before = await openStillForest(page, open);
    await page.locator(".stage canvas").evaluate(async (canvas: HTMLCanvasElement) => {
      const next = (type: string) =>
        new Promise((resolve) =>
          canvas.addEventListener(type, () => setTimeout(resolve), { once: true })
        );
      const switcher = (canvas.getContext("webgl2") ?? canvas.getContext("webgl"))!.getExtension(
        "WEBGL_lose_context",
      )!;
      switcher.loseContext();
      await next("webglcontextlost");
      switcher.restoreContext();
      await next("webglcontextrestored");
    });
    assert(await photograph(page) === before, "the picture changed");
    await page.keyboard.press(".");
    await untilTick(page, 5);
    assertNotEquals(await photograph(page), before);
  },
);

browserTest("after a resize the canvas is sharp, and clicks still find their actor", {
  webgl: false,
  deviceScaleFactor: 2,
}, async ({ page, open }) => {
  await openStillForest(page, open);
  await page.setViewportSize({ width: 1000, height: 640 });
  await page.waitForFunction(() => {
    const canvas = document.querySelector<HTMLCanvasElement>(".stage canvas")!;
    return canvas.width === canvas.clientWidth * 2 && canvas.clientWidth < 600;
  });
  await clickPlace(page, 5, 2);
  await page.locator(".object h3", { hasText: "Green" }).waitFor();
});

browserTest("no world's first picture is blank", { webgl: false }, async ({ page, open }) => {
  await page.addInitScript(`globalThis.firstPicture = new Promise((resolve) => {
    new MutationObserver(() => {
      const game = document.querySelector(".stage-canvas")?.scene?.game;
      game?.events.once("postrender", () => {
        const { data } = game.context.getImageData(0, 0, game.canvas.width, game.canvas.height);
        resolve(data.some(Boolean));
      });
    }).observe(document, { childList: true, subtree: true });
  });`);
  for (const route of ["forest?seed=1", "shadowlife", "lawn?level=1&seed=1"]) {
    await page.goto("about:blank");
    await open(route);
    assert(await page.evaluate("firstPicture"), route);
  }
});

browserTest(
  "a paused scene asks for no frames at all, in any world",
  { webgl: false },
  async ({ page, open }) => {
    for (const route of ["forest?seed=1", "shadowlife", "lawn?level=3&seed=1"]) {
      await page.goto("about:blank");
      await open(route);
      await sceneReady(page);
      const play = page.locator(".transport .play");
      if (await play.innerText() === "Play") await play.click();
      await page.locator(".clock:not([data-tick='0'])").waitFor();
      await play.click();
      await page.waitForFunction(() =>
        !document.querySelector<SceneHost>(".stage-canvas")!.scene!.game.loop.running
      );
      const requests = await page.evaluate(async () => {
        let count = 0;
        const request = requestAnimationFrame;
        globalThis.requestAnimationFrame = (callback) => (count++, request(callback));
        await new Promise((resolve) => setTimeout(resolve, 600));
        return count;
      });
      assertEquals(requests, 0, route);
    }
  },
);

browserTest("200 changes of route leave no canvases, listeners, workers or heap behind", {
  viewport: { width: 900, height: 500 },
  webgl: false,
}, async ({ page, open }) => {
  const routes = Object.entries(ROUTES);
  const inspector = await page.context().newCDPSession(page);
  const tour = async (lingering = 0) => {
    for (const [route, sign] of routes) {
      await open(route);
      await page.locator(sign).first().waitFor();
      if (await page.locator(".stage").count() === 0) continue;
      await sceneReady(page);
      await page.waitForTimeout(lingering);
    }
  };
  const measure = async () => {
    // Timers that outlive their screen by a moment, such as a notice's, are no leak.
    await page.waitForTimeout(1_500);
    for (let pass = 0; pass < 3; pass++) await inspector.send("HeapProfiler.collectGarbage");
    const { result } = await inspector.send("Runtime.evaluate", {
      expression: "HTMLCanvasElement.prototype",
    });
    const { objects } = await inspector.send("Runtime.queryObjects", {
      prototypeObjectId: result.objectId!,
    });
    await inspector.send("Runtime.releaseObject", { objectId: objects.objectId! });
    const { jsEventListeners } = await inspector.send("Memory.getDOMCounters");
    const { usedSize } = await inspector.send("Runtime.getHeapUsage");
    const counts = {
      canvases: Number(/\d+/.exec(objects.description!)),
      jsEventListeners,
      workers: page.workers().length,
    };
    return { counts, usedSize };
  };
  // Each picture is kept once it has been drawn, so the first laps stay long enough to draw them all.
  for (const lingering of [3_000, 0, 0]) await tour(lingering);
  const before = await measure();
  for (let changes = 0; changes < ROUTE_CHANGES; changes += routes.length) await tour();
  const after = await measure();

  // A picture may still be drawn for the first time, but a leak adds a canvas on every lap.
  const added = after.counts.canvases - before.counts.canvases;
  assert(added <= LATE_PICTURES, `${added} canvases were left behind`);
  assertEquals({ ...after.counts, canvases: 0 }, { ...before.counts, canvases: 0 });
  assert(
    after.usedSize - before.usedSize < HEAP_ALLOWANCE,
    `the heap grew by ${after.usedSize - before.usedSize} bytes`,
  );
});
