import { assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { ROOT } from "../support/heirloom.ts";
import { assertAccessible, browserTest, sceneReady } from "./harness.ts";
import { eventually, stored } from "./pages.ts";

const SAMPLE = `${ROOT}tests/samples/work_v1.json`;
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const notice = (page: Page, text: string) =>
  page.locator(".notices p, .warnings p", { hasText: text }).waitFor();

async function importFile(page: Page, file: string) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Import from a file").click(),
  ]);
  await chooser.setFiles(file);
}

browserTest("work exported at version 1 opens whole, exports the same, and can be cleared", {
  webgl: false,
}, async ({ page, open }) => {
  await open("work");
  await importFile(page, SAMPLE);
  await notice(page, "Imported");
  await page.locator("html[data-theme=dark]").waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Export to a file").click(),
  ]);
  const [{ entries }, { entries: before }] = [await download.path(), SAMPLE]
    .map((path) => JSON.parse(Deno.readTextFileSync(path)));
  assertEquals({ ...entries, "hidden members": "" }, { ...before, "hidden members": "" });
  await open("lessons");
  assertStringIncludes(await page.locator("[data-lesson='03-overriding']").innerText(), "2 of");
  await open("forest?seed=1");
  await button(page, "X-ray").click();
  await button(page, "Show Mover.stride").waitFor();
  await open("work");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Clear my work").click();
  await page.getByText("Nothing is stored yet.").waitFor();
  assertEquals(await page.evaluate(() => localStorage.length), 0);
});

browserTest(
  "damaged work is named, and waits under My work",
  { webgl: false },
  async ({ page, open }) => {
    await open("");
    await page.evaluate(() =>
      localStorage.setItem("heirloom:lesson progress", '{"version":1,"value":{"03-overr')
    );
    await open("lessons/03-overriding/1");
    await notice(page, "is damaged");
    await open("work");
    await page.locator(".kept-copy", { hasText: "lesson progress" }).waitFor();
    await assertAccessible(page);
  },
);

browserTest("with storage blocked, a lesson still works and says what will not be kept", {
  webgl: false,
}, async ({ page, open }) => {
  await page.addInitScript(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Denied.", "SecurityError");
      },
    })
  );
  await open("lessons/03-overriding/1");
  await sceneReady(page);
  await notice(page, "storage is blocked");
  await open("lessons");
  assertStringIncludes(await page.locator("[data-lesson='03-overriding']").innerText(), "1 of");
});

browserTest(
  "two tabs both keep their progress",
  { webgl: false },
  async ({ page, open, url }) => {
    await open("lessons/03-overriding/1");
    await sceneReady(page);
    const other = await page.context().newPage();
    await other.goto(`${url}#/lessons/03-overriding/2`);
    await sceneReady(other);
    await open("lessons/03-overriding/4");
    // A step that is left before it is drawn does not count as seen.
    const seen = async () => (await stored(page, "lesson progress"))?.["03-overriding"].seen;
    await eventually(async () => (await seen())?.includes("The word override"), true);
    await open("lessons");
    await page.locator("[data-lesson='03-overriding']").getByText("3 of").waitFor();
  },
);
