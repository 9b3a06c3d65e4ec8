import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { writeHandIn } from "../../src/formats/hand_in.ts";
import { assertAccessible, browserTest, sceneReady } from "./harness.ts";
import {
  button,
  chooseText,
  chooseVersions,
  downloadOf,
  eventually,
  handInOf,
  newTab,
  runOf,
  showTeachersButtons,
} from "./pages.ts";
import { codeIn, editorReady, paste, pressRun } from "./workshop_page.ts";

const ID = "03-lazy-red";
const RIGHT = "class LazyRed extends Red { protected override move(): void {} }";
const WRONG = "class LazyRed extends Red { /* wanders */ }";
const OPTIONS = { webgl: false };

const tagOf = (page: Page) => page.locator(`p[data-exercise="${ID}"] .tag`).allInnerTexts();

async function solve(page: Page) {
  await editorReady(page);
  await paste(page, RIGHT);
  await pressRun(page);
  await page.getByText("Solved!").waitFor();
}

browserTest(
  "every tab hands in the passing answer, until the work is cleared",
  OPTIONS,
  async ({ page, open, url }) => {
    await open("workshop/exercises");
    const other = await newTab(page, `${url}#/workshop/exercises/${ID}`);
    await solve(other);
    await eventually(() => tagOf(page), ["solved"]);
    await paste(other, WRONG);
    await other.getByText("The code has changed").waitFor();
    await other.getByText("You will hand in your earlier answer").waitFor();
    await button(other, "Go back to the starting code").click();
    assertEquals(await handInOf(page), { [ID]: RIGHT });
    await button(page, "See what is in it").click();
    assertStringIncludes(await page.locator(".hand-in-part").innerText(), RIGHT);
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    await page.locator(".risk-note").waitFor();

    const third = await newTab(page, `${url}#/work`);
    third.once("dialog", (dialog) => dialog.accept());
    await paste(other, WRONG);
    await button(other, "Go back to the starting code").click();
    await other.locator(".notices button", { hasText: "Undo" }).hover();
    await button(third, "Clear my work").click();
    await other.locator(".notices p").waitFor({ state: "detached", timeout: 5_000 });
    await eventually(() => tagOf(page), []);
    assertEquals([await handInOf(page), await page.getByLabel("Your name").inputValue()], [{}, ""]);
    await editorReady(other);
    await other.keyboard.press("ControlOrMeta+z");
    assertEquals(await codeIn(other), "class LazyRed extends Red {\n}\n");
  },
);

browserTest(
  "an imported hand-in is checked, and a pass that has lost its code is not called solved",
  OPTIONS,
  async ({ page, open }) => {
    await open("work");
    await page.evaluate((id) =>
      localStorage.setItem(
        "heirloom:exercise progress",
        JSON.stringify({ version: 1, value: { [id]: { hasPassed: true, hintsSeen: 0 } } }),
      ), ID);
    for (
      const [source, tag] of [[WRONG, "begun: 2 of 3"], [RIGHT, "solved"], [
        `${RIGHT} // Ada's`,
        "solved",
      ]]
    ) {
      await open("work");
      await chooseText(
        page,
        "Import from a file",
        "Ada.hand-in.json",
        writeHandIn("Ada", { [ID]: source }),
      );
      if (source !== WRONG) await chooseVersions(page, "the file");
      await page.getByText("Imported Ada").waitFor();
      await open("workshop/exercises");
      await eventually(() => tagOf(page), [tag]);
    }
    await eventually(() => handInOf(page), { [ID]: `${RIGHT} // Ada's` });
    await open("work");
    await page.locator(".kept-copy", { hasText: "became your answer" }).waitFor();
  },
);

browserTest(
  "a kept copy has its time, its reason and a preview, and its download opens again",
  OPTIONS,
  async ({ page, open }) => {
    await open(`workshop/exercises/${ID}`);
    await editorReady(page);
    await paste(page, WRONG);
    await button(page, "Go back to the starting code").click();
    await open("work");
    await button(page, "Preview").click();
    const copy = await page.locator(".kept-copy").innerText();
    assertMatch(copy, /\d:\d\d.*You went back to the first code/);
    assertStringIncludes(copy, WRONG);
    await assertAccessible(page);
    const file = await downloadOf(page, () => button(page, "Download").click());
    await open(`workshop/exercises/${ID}`);
    await chooseText(page, "Open a .ts file", "copy.json", file);
    await eventually(() => codeIn(page), WRONG);
    await paste(page, RIGHT);
    await open("work");
    await chooseText(page, "Import from a file", "copy.json", file);
    await chooseVersions(page, "the file");
    await page.getByText("Imported copy").waitFor();
    await open(`workshop/exercises/${ID}`);
    assertEquals(await codeIn(page), WRONG);
  },
);

browserTest(
  "a lesson's scene runs the code in its editor, and a class never sees a rehearsal",
  OPTIONS,
  async ({ page, open }) => {
    await showTeachersButtons(page);
    const purpleEndsAt = (x: number) =>
      eventually(async () => {
        const { tick, actors } = await runOf(page);
        return [tick, actors.find(({ kind }) => kind === "Purple")?.x];
      }, [3, x]);
    await open("lessons/03-overriding/7");
    await editorReady(page);
    const original = await codeIn(page);
    await paste(page, original.replace("RIGHT", "LEFT"));
    await page.getByText("Not run yet").waitFor();
    await pressRun(page);
    await page.reload();
    await purpleEndsAt(0);
    await button(page, "Present").click();
    await eventually(() => codeIn(page), original);
    await purpleEndsAt(6);
    await paste(page, "// typed in class");
    await page.keyboard.press("PageDown");
    await page.waitForURL(/03-overriding\/8/);
    await page.goBack();
    await button(page, "Present").click();
    await eventually(() => codeIn(page), original.replace("RIGHT", "LEFT"));
    await open("lessons");
    page.once("dialog", (dialog) => dialog.accept());
    await button(page, "Start afresh").click();
    await open("lessons/03-overriding/7");
    assertEquals(await codeIn(page), original);
    await open("work");
    await page.locator(".kept-copy", { hasText: "while presenting" }).waitFor();
    await page.locator(".kept-copy", { hasText: /Code for.*afresh/ }).waitFor();
  },
);

browserTest(
  "marks outlast leaving the page and a reload, and show in a second tab",
  OPTIONS,
  async ({ page, open, url }) => {
    const other = await newTab(page, `${url}#/workshop/marking`);
    await other.getByText("Choose files").waitFor();
    await open("workshop/marking");
    const buffer = Buffer.from(writeHandIn("Ada", { [ID]: RIGHT }));
    await page.getByLabel("Choose files").setInputFiles({
      name: "a.json",
      mimeType: "text/plain",
      buffer,
    });
    await page.getByText("1 of 1 right.").waitFor();
    await other.getByText("1 of 1 right.").waitFor();
    await open("lessons");
    await page.reload();
    await page.goBack();
    await page.getByText("1 of 1 right.").waitFor();
  },
);

browserTest(
  "the browser is asked for lasting storage once there is work",
  OPTIONS,
  async ({ page, open }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = () => Promise.resolve(Reflect.set(globalThis, "wasAsked", true));
    });
    await open("lessons/03-overriding/1");
    await sceneReady(page);
    assert(await page.evaluate(() => Reflect.get(globalThis, "wasAsked")));
    await open("work");
    await page.getByText("has promised to keep them").waitFor();
  },
);
