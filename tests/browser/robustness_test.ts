import { assert, assertEquals, assertNotEquals } from "@std/assert";
import type { Page } from "playwright-core";
import type { SceneHost } from "../../src/app/world/stage.tsx";
import { testForLeaks } from "./checks/leaks.ts";
import { browserTest, clickPlace, sceneReady, untilTick } from "./harness.ts";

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

testForLeaks(["forest?seed=1", "lawn?level=3&seed=1", "lessons/03-overriding/2", "workshop"], 8);
