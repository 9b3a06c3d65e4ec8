import { assert, assertEquals, assertMatch } from "@std/assert";
import {
  assertAccessible,
  browserTest,
  LAPTOP,
  PHONE,
  sceneReady,
  untilTick,
  type VisitOptions,
} from "./harness.ts";
import { ROUTES } from "./routes.ts";

const SETTINGS: Record<string, VisitOptions> = {
  "a laptop, light": { colorScheme: "light" },
  "a laptop at 200% zoom, dark": {
    colorScheme: "dark",
    viewport: { width: LAPTOP.width / 2, height: LAPTOP.height / 2 },
  },
  "a phone, with less motion": { viewport: PHONE, hasTouch: true, reducedMotion: "reduce" },
};

for (const [name, options] of Object.entries(SETTINGS)) {
  browserTest(`on ${name}, every route passes axe and needs no sideways scrolling`, {
    ...options,
    webgl: false,
  }, async ({ page, open }) => {
    for (const [route, sign] of Object.entries(ROUTES)) {
      await page.goto("about:blank");
      await open(route);
      await page.locator(sign).first().waitFor();
      await assertAccessible(page);
      const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      assert(overflow <= 0, `#/${route} is ${overflow} px too wide`);
    }
  });
}

browserTest("the keyboard alone goes from home into a world, drives it and hears it", {
  webgl: false,
}, async ({ page, open }) => {
  await open("");
  const card = page.locator(".home-game").first();
  await card.waitFor();
  for (let presses = 0; !await card.evaluate((it) => it === document.activeElement); presses++) {
    assert(presses < 20);
    await page.keyboard.press("Tab");
  }
  assertEquals(await card.evaluate((it) => getComputedStyle(it).outlineStyle), "solid");
  await page.keyboard.press("Enter");
  await sceneReady(page);
  const play = page.locator(".transport .play");
  if (await play.innerText() === "Pause") await page.keyboard.press(" ");
  await page.keyboard.press("r");
  await untilTick(page, 0);
  await page.keyboard.press(".");
  await untilTick(page, 1);
  await page.locator(".announcer", { hasText: "Turn 1." }).waitFor({ state: "attached" });
  await page.keyboard.press("t");
  assertMatch(await page.locator(".text-view").innerText(), /^Turn 1\n([.RYGB]{10}\n){10}/);
  await page.keyboard.press(",");
  await untilTick(page, 0);
  await page.keyboard.press("+");
  assertEquals(await page.getByLabel("Speed").inputValue(), "2");
  await page.keyboard.press(" ");
  await play.filter({ hasText: "Pause" }).waitFor();
  await page.goBack();
  await card.waitFor();
});
