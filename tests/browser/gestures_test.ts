import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { browserTest, clickPlace, pagePointOf, PHONE, sceneReady } from "./harness.ts";
import { button, chooseText, eventually, runOf } from "./pages.ts";
import { codeIn, editorReady, paste } from "./workshop_page.ts";

const OPTIONS = { webgl: false };
const kindsOn = async (page: Page) => (await runOf(page)).actors.map(({ kind }) => kind);
const isPlaying = async (page: Page) => (await runOf(page)).isPlaying;

browserTest("a tap on a sun only collects it, whatever is in hand", {
  ...OPTIONS,
  hasTouch: true,
  viewport: PHONE,
}, async ({ page, open }) => {
  await open("lawn?level=3&seed=7");
  await button(page, "Start").click();
  await button(page, /^Sunbell/).click();
  await clickPlace(page, 0, 2);
  await page.mouse.move(0, 0);
  await page.getByLabel("Speed").selectOption("4");
  const ownSun = async () =>
    (await runOf(page)).actors.find(({ kind, x }) => kind === "Sun" && x < 1);
  await eventually(async () => await ownSun() !== undefined, true);
  await button(page, "Pause").click();
  await button(page, "Shovel").click();
  const { x, y } = (await ownSun())!;
  const point = await pagePointOf(page, x, y);
  await page.touchscreen.tap(point.x, point.y);
  await eventually(ownSun, undefined);
  assert((await kindsOn(page)).includes("Sunbell"));
  assert((await pagePointOf(page, -1.4, 2)).x > 0, "The house is off screen.");
});

browserTest(
  "a list or a clicked button leaves the page its keys",
  OPTIONS,
  async ({ page, open }) => {
    await open("lawn?level=3&seed=7");
    await sceneReady(page);
    await page.getByLabel("Speed").focus();
    await page.keyboard.press("p");
    await eventually(() => isPlaying(page), true);
    await page.keyboard.press("1");
    await page.locator(".lawn-tool[aria-pressed=true]").waitFor();
    await page.keyboard.press("Space");
    await eventually(() => isPlaying(page), false);
    assertEquals(await page.locator(".lawn-tool[aria-pressed=true]").count(), 1);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    assertEquals(
      [await page.locator(":focus").getAttribute("aria-pressed"), await isPlaying(page)],
      ["true", false],
    );

    await open("lessons/03-overriding/2");
    await button(page, "Calls").click();
    await page.getByLabel("Actor to follow").focus();
    const { tick } = await runOf(page);
    await eventually(async () => {
      await page.keyboard.press("]");
      return (await runOf(page)).tick > tick;
    }, true);
    await page.keyboard.press("PageDown");
    await page.waitForURL(/03-overriding\/3/);
  },
);

browserTest(
  "Ctrl+Z works in both editors after a click on a button",
  OPTIONS,
  async ({ page, open }) => {
    await open("shadowlife");
    await button(page, "New").click();
    await sceneReady(page);
    await clickPlace(page, 384, 256);
    await eventually(() => kindsOn(page), ["Gatherer"]);
    await button(page, "Download").click();
    await page.keyboard.press("ControlOrMeta+z");
    await eventually(() => kindsOn(page), []);
    await button(page, "New").click();
    await eventually(() => page.getByLabel("Name").inputValue(), "My world 2");

    await open("workshop");
    await editorReady(page);
    const original = await codeIn(page);
    await paste(page, "// gone");
    await button(page, "Run").click();
    await page.keyboard.press("ControlOrMeta+z");
    await eventually(() => codeIn(page), original);
  },
);

browserTest(
  "after Game over, choosing the same level starts it again",
  OPTIONS,
  async ({ page, open }) => {
    await open("lawn?level=8");
    await sceneReady(page);
    await page.locator(".stage-canvas").evaluate((host) =>
      Reflect.get(host, "scene").playback.seek(1e5)
    );
    await page.getByRole("dialog", { name: "Game over" }).getByText("Choose a level").click();
    await page.getByRole("link", { name: /^8\./ }).click();
    await button(page, "Start").waitFor();
  },
);

browserTest(
  "a notice goes with the next click or the next screen",
  OPTIONS,
  async ({ page, open }) => {
    for (const moveOn of [() => button(page, "Step").click(), () => open("lessons")]) {
      await open("shadowlife");
      await chooseText(page, "Open", "bad.csv", "Dragon,0,0");
      await page.getByText("was not opened").waitFor();
      await eventually(async () => {
        await moveOn();
        return await page.locator(".notices p").count();
      }, 0);
    }
  },
);

browserTest("what-if offers only what it will replay, and a phone's palette has names", {
  ...OPTIONS,
  viewport: PHONE,
}, async ({ page, open }) => {
  await open("forest?seed=1");
  await button(page, "X-ray").click();
  await button(page, "Try").click();
  const offered = await page.getByLabel("What if?").locator("option").allInnerTexts();
  assertEquals([offered.includes("Yellow.move"), offered.includes("Yellow.letter")], [true, false]);
  await open("shadowlife?puzzle=three-fruit");
  const size = await button(page, "Gatherer").evaluate((it) =>
    parseFloat(getComputedStyle(it).fontSize)
  );
  assert(size >= 10);
});
