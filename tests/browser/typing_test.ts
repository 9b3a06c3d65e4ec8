import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import type { ForestStatus } from "../../src/worlds/forest/mod.ts";
import { browserTest, clickPlace, sceneReady } from "./harness.ts";
import { button, downloadOf, eventually, runOf, seekTo, stepTimes } from "./pages.ts";

const OPTIONS = { webgl: false, permissions: ["clipboard-read", "clipboard-write"] };
const fileBox = (page: Page) => page.getByLabel("The world file");
const pictureOf = async (page: Page) => ((await runOf(page)).status as ForestStatus).picture;

browserTest(
  "a typed world file outlasts a reload, and its mistake stops Run and Save",
  OPTIONS,
  async ({ page, open }) => {
    const [sound, unsound] = ["Tree,0,0\nGatherer,128,0", "Tree,0,0\nGatherer,128,0\nFence,64;x"];
    await open("shadowlife");
    await button(page, "New").click();
    await page.getByText("The file", { exact: true }).click();
    await fileBox(page).pressSequentially(sound);
    await page.reload();
    await eventually(async () => (await runOf(page)).actors.length, 2);
    await page.getByText("The file", { exact: true }).click();
    await fileBox(page).fill(unsound);
    for (const name of ["Run", "Download", "Link"]) {
      await button(page, name).click();
      await page.locator(".notices", { hasText: "First fix the text under “The file”. Line 3" })
        .waitFor();
    }
    await clickPlace(page, 64, 64);
    await page.reload();
    await page.locator(".warning", { hasText: "Line 3" }).waitFor();
    assertEquals(await fileBox(page).inputValue(), unsound);
    await button(page, "Discard what I typed").click();
    assertEquals(await downloadOf(page, () => button(page, "Download").click()), `${sound}\n`);
  },
);

browserTest(
  "text typed for one puzzle stays with it, and a solution can be brought back",
  OPTIONS,
  async ({ page, open }) => {
    await open("shadowlife?puzzle=three-fruit");
    await page.getByText("The file", { exact: true }).click();
    await fileBox(page).fill("Gatherer,384,128\nFence,0,128\n");
    await page.getByText("Solved!").waitFor();
    await open("shadowlife?puzzle=clean-sweep");
    await fileBox(page).fill("Thief,0,0\noops");
    await page.goBack();
    await page.getByText("Solved!").waitFor();
    assertEquals(await fileBox(page).inputValue(), "Gatherer,384,128\nFence,0,128\n");
    await fileBox(page).fill("");
    await button(page, "Back to my solution").click();
    await page.getByText("Solved!").waitFor();
    await page.goForward();
    await eventually(() => fileBox(page).inputValue(), "Thief,0,0\noops");
  },
);

browserTest(
  "the click that ends some typing acts on the forest that was typed",
  OPTIONS,
  async ({ page, open }) => {
    await open("forest?seed=1");
    await sceneReady(page);
    await page.getByLabel("Width").fill("20");
    await button(page, "Link").click();
    await eventually(
      async () => (await page.evaluate(() => navigator.clipboard.readText())).includes("width=20"),
      true,
    );
    await page.getByLabel("Width").fill("21");
    await button(page, "Play").click();
    await eventually(
      async () => [(await runOf(page)).tick > 0, (await pictureOf(page))[0].length],
      [true, 21],
    );
    await page.getByLabel("Width").fill("0");
    await button(page, "Link").click();
    await page.locator(".notices", { hasText: "There is no link yet. Width must be" }).waitFor();
    await button(page, "Back to the classic forest").click();
    await eventually(() => page.getByLabel("Width").inputValue(), "10");
    await page.getByLabel("Width").fill("0");
    await button(page, "Back to the classic forest").click();
    await eventually(() => page.getByLabel("Width").inputValue(), "10");
    await page.goBack();
    await eventually(() => page.getByLabel("Width").inputValue(), "21");
  },
);

browserTest(
  "painting on a later turn shows on the timeline, and outlasts painting earlier",
  OPTIONS,
  async ({ page, open }) => {
    await open("forest?seed=1&width=3&height=1&red=0&yellow=0&green=0&blue=0");
    await sceneReady(page);
    await stepTimes(page, 4);
    await button(page, "Paint Green").click();
    await clickPlace(page, 2, 0);
    await eventually(() => pictureOf(page), ["..G"]);
    await seekTo(page, 2);
    const address = page.url();
    await clickPlace(page, 0, 0);
    await eventually(() => page.url() === address, false);
    await page.reload();
    await eventually(() => page.locator(".timeline-marks i").count(), 2);
    await seekTo(page, 4);
    assertEquals(await pictureOf(page), ["G.G"]);
  },
);

browserTest("a large forest's CSV has every turn", OPTIONS, async ({ page, open }) => {
  await open("forest?seed=1&width=320&height=320");
  await sceneReady(page);
  await page.locator(".stage-canvas").evaluate((host) =>
    Reflect.get(host, "scene").playback.seek(12)
  );
  const [header, ...rows] = (await downloadOf(page, () => button(page, "CSV").click())).trim()
    .split("\n");
  assertStringIncludes(header, "turn");
  assertEquals(rows.map((row) => parseInt(row)), [...Array(13).keys()]);
  assert(rows.every((row) => row.split(",").length === 5));
});
