import { assert, assertEquals } from "@std/assert";
import type { CDPSession, Page } from "playwright-core";
import { browserTest, sceneReady } from "../harness.ts";
import { ROUTES } from "../routes.ts";

/** These laps load every script and fill the pool of games. */
const WARMING_LAPS = 2;
/** A screen that leaked its scene would lose far more than this. */
const HEAP_ALLOWANCE = 4_000_000;

/**
 * Counts the canvases that are kept on purpose. Each game keeps one for each different picture that
 * it has drawn, and how many that is depends on how far its scenes happened to play. Phaser keeps
 * spare ones to use again. A second copy of a picture in one game is not counted, so it is a leak.
 */
const COUNT_KEPT_CANVASES = `function () {
  const pictures = this.map(({ textures }) => new Set(
    textures.getTextureKeys().filter((key) => /^(picture|glyph) /.test(key))
      .map((key) => textures.get(key).canvas.toDataURL())
  ));
  return pictures.reduce((sum, { size }) => sum + size, Phaser.Display.Canvas.CanvasPool.free());
}`;

/** Calls a function on the list of all the objects in the page that have this prototype. */
async function countAmong(inspector: CDPSession, prototype: string, functionDeclaration: string) {
  const objectGroup = "leaks";
  const found = await inspector.send("Runtime.evaluate", { expression: prototype, objectGroup });
  const { objects: { objectId } } = await inspector.send("Runtime.queryObjects", {
    prototypeObjectId: found.result.objectId!,
    objectGroup,
  });
  const { result } = await inspector.send("Runtime.callFunctionOn", {
    objectId,
    functionDeclaration,
  });
  await inspector.send("Runtime.releaseObjectGroup", { objectGroup });
  assertEquals(result.type, "number", result.description);
  return result.value as number;
}

async function measure(page: Page, inspector: CDPSession) {
  await page.evaluate(`import("phaser").then((it) => void (globalThis.Phaser = it.default))`);
  // Timers that outlive their screen by a moment, such as a notice's, are no leak.
  await page.waitForTimeout(1_500);
  for (let pass = 0; pass < 3; pass++) await inspector.send("HeapProfiler.collectGarbage");
  const { jsEventListeners } = await inspector.send("Memory.getDOMCounters");
  const { usedSize } = await inspector.send("Runtime.getHeapUsage");
  const length = "function () { return this.length; }";
  const canvases = await countAmong(inspector, "HTMLCanvasElement.prototype", length) -
    await countAmong(inspector, "Phaser.Game.prototype", COUNT_KEPT_CANVASES);
  return { counts: { canvases, jsEventListeners, workers: page.workers().length }, usedSize };
}

export function testForLeaks(routes: readonly string[], changes: number) {
  browserTest(`${changes} changes of route leave no canvases, listeners, workers or heap behind`, {
    viewport: { width: 900, height: 500 },
    webgl: false,
  }, async ({ page, open }) => {
    const inspector = await page.context().newCDPSession(page);
    const tour = async (laps: number) => {
      // It ends on a screen with no scene, where nothing changes while it is measured.
      for (const route of [...new Array(laps).fill(routes).flat(), "teach"]) {
        await open(route);
        await page.locator(ROUTES[route]).first().waitFor();
        if (await page.locator(".stage").count() > 0) await sceneReady(page);
        // An editor is kept until the compiler has answered it, which can take long the first time.
        await page.locator(".editor[data-ready=false]").waitFor({ state: "detached" });
      }
      return await measure(page, inspector);
    };
    const before = await tour(WARMING_LAPS);
    const after = await tour(Math.ceil(changes / routes.length));
    assertEquals(after.counts, before.counts);
    const growth = after.usedSize - before.usedSize;
    assert(growth < HEAP_ALLOWANCE, `the heap grew by ${growth} bytes`);
  });
}
