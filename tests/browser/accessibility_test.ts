import { assert, assertEquals, assertMatch } from "@std/assert";
import { SETTINGS, testAccessibility } from "./checks/accessibility.ts";
import { browserTest, sceneReady, untilTick } from "./harness.ts";
import { ROUTES } from "./routes.ts";

// Each route is tried in one of the settings.
Object.keys(SETTINGS).forEach((name, turn, { length }) =>
  testAccessibility(name, Object.keys(ROUTES).filter((_, at) => at % length === turn))
);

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
