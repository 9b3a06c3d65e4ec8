import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import type { Frame } from "../../src/core/frame.ts";
import type { LawnStatus } from "../../src/worlds/lawn/mod.ts";
import {
  assertAccessible,
  browserTest,
  clickPlace,
  LAPTOP,
  pagePointOf,
  PHONE,
  sceneReady,
} from "./harness.ts";

const WHOLE_GAME = { timeout: 60_000 };

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).first();
const frameOf = (page: Page): Promise<Frame<LawnStatus>> =>
  page.locator(".stage-canvas").first().evaluate((host) => Reflect.get(host, "scene").frame);
const untilSun = (page: Page, sun: string) => page.locator(".lawn-sun", { hasText: sun }).waitFor();

async function plantsOf(page: Page) {
  const { actors } = await frameOf(page);
  return actors.filter(({ looks }) => looks.side === "plant").map(({ kind, x, y }) => [kind, x, y]);
}

/** Opens a level, and stops it with the opening card out of the way. */
async function openPaused(page: Page, open: (route: string) => Promise<void>, level: number) {
  await open(`lawn?level=${level}&seed=1`);
  await button(page, "Start").click();
  await button(page, "Pause").click();
}

async function untilPlanted(page: Page) {
  await page.locator(".lawn-tool[aria-pressed=true]").waitFor({ state: "detached" });
}

browserTest("level 1 is won by clicks alone", { webgl: false }, async ({ page, open }) => {
  await open("lawn?seed=1");
  await sceneReady(page);
  await assertAccessible(page);
  await button(page, "Start").click();
  await page.getByText("Choose the Slinger").waitFor();
  await page.getByLabel("Speed").selectOption("4");
  const slinger = page.getByRole("button", { name: "Slinger, 100 sun", exact: true });
  for (const lanes = [0, 1, 2, 3, 4]; lanes.length > 0;) {
    const { actors, isOver } = await frameOf(page);
    assert(!isOver);
    for (const { x, y } of actors.filter(({ looks }) => looks.pickup)) await clickPlace(page, x, y);
    if (await slinger.count() === 0) continue;
    const threatened = actors.find(({ y, looks }) => looks.side === "zombie" && lanes.includes(y));
    const [lane] = lanes.splice(lanes.indexOf(threatened?.y ?? lanes[0]), 1);
    await slinger.click();
    await clickPlace(page, 0, lane);
    await untilPlanted(page);
  }
  await page.getByRole("dialog", { name: "You won!" }).waitFor(WHOLE_GAME);
  await assertAccessible(page);
  await page.getByRole("link", { name: "Next level" }).click();
  await page.getByRole("dialog", { name: "Level 2: Morning Bells" }).waitFor();
  await button(page, "Choose a level").click();
  await page.getByRole("link", { name: "1. First Sprouts Won" }).waitFor();
  await assertAccessible(page);
});

browserTest(
  "an undefended lawn is lost, and freezes",
  { viewport: PHONE },
  async ({ page, open }) => {
    await open("lawn?level=1&seed=1");
    await button(page, "Start").click();
    await page.getByLabel("Speed").selectOption("4");
    await page.getByRole("dialog", { name: "Game over" }).waitFor(WHOLE_GAME);
    const last = await frameOf(page);
    await page.keyboard.press("p");
    await page.waitForTimeout(300);
    assertEquals(await frameOf(page), last);
    await button(page, "Try again").click();
    await button(page, "Start").waitFor();
    await untilSun(page, "300");
  },
);

for (const viewport of [{ width: 1920, height: 1080 }, { width: 1024, height: 640 }, PHONE]) {
  const hasTouch = viewport === PHONE;
  const options = { viewport, hasTouch, deviceScaleFactor: hasTouch ? 2 : 1, webgl: false };
  browserTest(`planting hits its cell at ${viewport.width} px`, options, async ({ page, open }) => {
    const plant = async (kind: string, x: number, y: number) => {
      await button(page, new RegExp(`^${kind}`))[hasTouch ? "tap" : "click"]();
      await page.locator(".stage-canvas").first().scrollIntoViewIfNeeded();
      const point = await pagePointOf(page, x, y);
      const [pageX, pageY] = [Math.round(point.x), Math.round(point.y)];
      await (hasTouch ? page.touchscreen.tap(pageX, pageY) : page.mouse.click(pageX, pageY));
      await untilPlanted(page);
    };
    await openPaused(page, open, 8);
    // Near two opposite corners of the lawn, where a wrong offset or scale would miss.
    await plant("Slinger", -0.4, -0.4);
    await plant("Sunbell", 8.4, 4.4);
    await button(page, "Text view").click();
    await page.waitForTimeout(200);
    await plant("Stump", 4.4, 2.6);
    await button(page, "Text view").click();
    await button(page, "X-ray").click();
    await page.waitForTimeout(500);
    await plant("Bramble", 6.6, 1.4);
    assertEquals(await plantsOf(page), [
      ["Slinger", 0, 0],
      ["Sunbell", 8, 4],
      ["Stump", 4, 3],
      ["Bramble", 7, 1],
    ]);
    await untilSun(page, "125");
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
}

browserTest(
  "a choice is changed, cancelled or refused",
  { webgl: false },
  async ({ page, open }) => {
    const chosen = () =>
      page.locator(".lawn-tool[aria-pressed=true] .lawn-tool-name").allInnerTexts();
    await openPaused(page, open, 3);
    await button(page, /^Stump/).click();
    await button(page, /^Slinger/).click();
    assertEquals(await chosen(), ["Slinger"]);
    await page.locator(".lawn-sun").click();
    await page.mouse.click(LAPTOP.width / 2, LAPTOP.height / 2, { button: "right" });
    assertEquals([await chosen(), await plantsOf(page)], [[], []]);

    await page.keyboard.press("1");
    for (const key of ["ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await untilPlanted(page);
    const { x, y } = (await frameOf(page)).actors.find(({ kind }) => kind === "Slinger")!;
    await page.keyboard.press("3");
    await page.keyboard.press("Enter");
    await page.getByText("A Slinger is growing there already.").waitFor();
    assertEquals(await chosen(), ["Stump"]);
    await untilSun(page, "100");
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    assertEquals(await chosen(), []);

    await button(page, "Shovel").click();
    await clickPlace(page, x, y);
    await untilPlanted(page);
    assertEquals(await plantsOf(page), []);
  },
);

browserTest(
  "a hidden tab pauses, and a reload resumes",
  { webgl: false },
  async ({ page, open }) => {
    await open("lawn?level=2");
    await button(page, /^Sunbell/).click();
    await clickPlace(page, 0, 3);
    await untilPlanted(page);
    await page.keyboard.press("m");
    await page.locator(".clock", { hasText: "0:01" }).waitFor();
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await button(page, "Play").waitFor();
    await page.waitForTimeout(200);
    const before = await frameOf(page);
    await page.reload();
    await button(page, "Resume").waitFor();
    await sceneReady(page);
    assertEquals((await frameOf(page)).status.saved, before.status.saved);
    assertEquals(await plantsOf(page), [["Sunbell", 0, 3]]);
    assertEquals(await page.getByLabel("Sound").isChecked(), false);

    await page.getByLabel("Auto-collect").check();
    await button(page, "Resume").click();
    await page.waitForFunction(() =>
      Reflect.get(document.querySelector(".stage-canvas")!, "scene").frame.status.autoCollect
    );
    await open("lawn?level=12");
    await page.getByText("Levels go from 1 to 9").waitFor();
  },
);
