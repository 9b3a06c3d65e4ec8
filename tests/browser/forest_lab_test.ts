import { assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { heirloom } from "../support/heirloom.ts";
import { assertAccessible, browserTest, clickPlace, sceneReady, untilTick } from "./harness.ts";
import { eventually, runOf } from "./pages.ts";

const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).first().click();

async function downloaded(page: Page, start: Promise<void>) {
  const [file] = await Promise.all([page.waitForEvent("download"), start]);
  return Deno.readTextFile(await file.path());
}

async function stepTo(page: Page, from: number, to: number) {
  for (let turn = from + 1; turn <= to; turn++) {
    await press(page, "Step");
    await untilTick(page, turn);
  }
}

async function type(page: Page, label: string, value: string) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.keyboard.press("Enter");
}

browserTest(
  "the lab's controls make the command's run",
  { webgl: false },
  async ({ page, open }) => {
    await open("forest");
    await page.waitForURL(/seed=\d+/);
    await type(page, "Seed", "7");
    await page.waitForURL(/seed=7$/);
    await type(page, "Width", "2");
    assertStringIncludes((await page.getByRole("alert").textContent())!, "more creatures (25)");
    await type(page, "Width", "14");
    await page.waitForURL(/width=14/);
    await press(page, "Text view");
    await page.getByText(/[.RYGB]{14}/).waitFor();
    await page.getByText("the populations are plotted here").waitFor();
    await stepTo(page, 0, 3);
    await page.getByRole("img", { name: "Creatures of each kind" }).locator("canvas").waitFor();
    const { out } = await heirloom("forest", "--seed=7", "--width=14", "--turns=3", "--census");
    assertEquals(await downloaded(page, press(page, "CSV")), out);
    await assertAccessible(page);

    await press(page, "Many seeds");
    await page.getByText("30 of 30 runs done").waitFor();
    await assertAccessible(page);
    const csv = page.getByRole("dialog").getByRole("button", { name: "CSV" });
    const lines = (await downloaded(page, csv.click())).trim().split("\n");
    assertEquals([lines.length, lines[4]], [1 + 30 * 101, `7,${out.split("\n")[4]}`]);
  },
);

browserTest("the address repeats a painted run", { webgl: false }, async ({ page, open }) => {
  await open("forest?seed=2&width=4&height=2&red=0&yellow=0&green=0&blue=0&safe=99");
  await sceneReady(page);
  await press(page, "Paint Yellow");
  await clickPlace(page, 0, 0);
  await page.waitForURL(/paint=/);
  const once = page.url();
  await stepTo(page, 0, 1);
  await press(page, "Paint Green");
  await clickPlace(page, 3, 0);
  await page.waitForURL((url) => url.href !== once);
  await page.reload();
  await sceneReady(page);
  await stepTo(page, 0, 3);
  assertEquals(await downloaded(page, press(page, "Download")), "...G\n..Y.\n");
});

browserTest("a painting outlasts another screen, and Restart drops only what was called by hand", {
  webgl: false,
}, async ({ page, open }) => {
  await open("forest?seed=2&width=3&height=1&red=0&yellow=0&green=0&blue=0&safe=99");
  await sceneReady(page);
  await press(page, "Paint Green");
  await clickPlace(page, 1, 0);
  await page.waitForURL(/paint=/);
  const painted = page.url();
  await page.getByRole("link", { name: "Learn" }).click();
  await page.locator(".stage-canvas").waitFor({ state: "detached" });
  await open("forest");
  await page.waitForURL(painted);
  await sceneReady(page);
  await page.locator(".stage-canvas").evaluate((host) =>
    Reflect.get(host, "scene").playback.command({
      type: "call",
      actor: 1,
      method: "remove",
      args: [],
    })
  );
  await press(page, "Link");
  await page.getByText("A link cannot hold a method").waitFor();
  await press(page, "Restart");
  await page.getByText("Restarted, without the methods").waitFor();
  await eventually(async () => (await runOf(page)).actors.map(({ kind }) => kind), ["Green"]);
});
