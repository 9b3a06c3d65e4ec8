import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { writeWorkFile } from "../../src/formats/work_file.ts";
import { assertAccessible, browserTest, PHONE } from "./harness.ts";
import { largeEntries, reloadUnableToRead } from "./large_storage.ts";
import { button, chooseText, chooseVersions, downloadOf, eventually, stored } from "./pages.ts";
import { codeIn, editorReady, paste } from "./workshop_page.ts";

const OPTIONS = { webgl: false };
const EXERCISE = "workshop/exercises/03-lazy-red";
const CODE = "code for exercise 03-lazy-red";
const entry = (value: unknown) => JSON.stringify({ version: 1, value });

/** The pickers give a real file in the browser's private folder, since no test can click them. */
function usePickers(page: Page) {
  return page.addInitScript(() => {
    const pick = async () =>
      (await navigator.storage.getDirectory()).getFileHandle("mine.json", { create: true });
    Object.assign(globalThis, {
      showSaveFilePicker: pick,
      showOpenFilePicker: async () => [await pick()],
    });
  });
}

/** Reads the chosen file, after writing `text` into it as another computer would. */
function chosenFile(page: Page, text?: string) {
  return page.evaluate(async (text) => {
    const handle = await (await navigator.storage.getDirectory()).getFileHandle("mine.json");
    if (text) await new Blob([text]).stream().pipeTo(await handle.createWritable());
    return (await handle.getFile()).text();
  }, text);
}

browserTest(
  "Save keeps a chosen file up to date, and never writes over other work",
  OPTIONS,
  async (
    { page, open },
  ) => {
    const codeInFile = async () =>
      JSON.parse(JSON.parse(await chosenFile(page)).entries[CODE]).value;
    await usePickers(page);
    await open(EXERCISE);
    await paste(page, "// One.");
    await button(page, "Save").click();
    await page.getByText("Saved to mine.json").waitFor();
    assertEquals(await codeInFile(), "// One.");
    await page.reload();
    await paste(page, "// Two.");
    await eventually(codeInFile, "// Two.");

    await chosenFile(page, writeWorkFile({ [CODE]: entry("// From home.") }));
    await paste(page, "// Three.");
    await page.getByText("was changed somewhere else").waitFor();
    assertEquals(await codeInFile(), "// From home.");
    await button(page, "Save").click();
    await page.locator("dialog").getByText("// From home.").waitFor();
    await assertAccessible(page);
    await chooseVersions(page, "this browser");
    await eventually(codeInFile, "// Three.");
    assertStringIncludes(await chosenFile(page), "// From home.");

    await open("work");
    page.once("dialog", (dialog) => dialog.accept());
    await button(page, "Clear my work").click();
    await page.getByText("Your work is cleared").waitFor();
    await open("");
    await button(page, "Continue from my file").click();
    await page.getByText("Imported mine.json").waitFor();
    await open(EXERCISE);
    assertEquals(await codeIn(page), "// Three.");
    await paste(page, "// Four.");
    await eventually(codeInFile, "// Four.");
  },
);

browserTest("with no file picker, Save downloads, and an older file undoes nothing", {
  ...OPTIONS,
  viewport: PHONE,
}, async ({ page, open }) => {
  await page.addInitScript(() => Object.assign(globalThis, { showSaveFilePicker: undefined }));
  await open(EXERCISE);
  await paste(page, "// Old.");
  await page.locator(".save.at-risk").waitFor();
  const old = await downloadOf(page, () => button(page, "Save").click());
  await page.locator(".save:not(.at-risk)").waitFor();
  await paste(page, "// New.");
  await open("");
  await chooseText(page, "Continue from my file", "old.json", old);
  await page.getByText("is newer, and stays in use").waitFor();
  assertEquals(await stored(page, CODE), "// New.");
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

browserTest(
  "an import is stored before it says so, and unreadable work is left alone",
  OPTIONS,
  async (
    { page, open },
  ) => {
    const main = "large/project/project-forest/file/main.ts";
    const work = {
      "large/project/project-forest": { name: "Mine", opened: 1 },
      [main]: "// A week's work.",
      "large/project/zoo": { name: "Zoo", opened: 1 },
      ...Object.fromEntries(
        Array.from(
          { length: 200 },
          (_, at) => [`large/project/zoo/file/${at}.txt`, "x".repeat(20_000)],
        ),
      ),
    };
    const entries = Object.entries(work).map(([name, value]) => [name, entry(value)]);
    await open("work");
    await chooseText(
      page,
      "Import from a file",
      "a.json",
      writeWorkFile(Object.fromEntries(entries)),
    );
    await page.getByText("Imported a.json").waitFor();
    // A write that was still on its way would be set aside now.
    const unfinished = await page.evaluate(() => {
      dispatchEvent(new Event("pagehide"));
      return Object.keys(localStorage).filter((key) => key.includes("unfinished"));
    });
    assertEquals(unfinished, []);
    for (const broken of [main, "*"]) {
      await reloadUnableToRead(page, broken);
      await page.getByText("Work that could not be read").waitFor();
      await open("projects");
      await page.locator(".warnings").getByText("could not read some").waitFor();
      if (broken === main) await page.getByRole("link", { name: "Zoo", exact: true }).waitFor();
      await open("assignments/project-forest/1");
      await page.getByText("This project could not be read").waitFor();
      await open("work");
      await page.reload();
      assertEquals(await largeEntries(page), work);
    }
    await open("assignments/project-forest/1");
    await editorReady(page);
    assertEquals(await codeIn(page), "// A week's work.");
  },
);

browserTest("with all storage blocked, Save still writes the work to a file", OPTIONS, async (
  { page, open },
) => {
  await usePickers(page);
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException("Denied.", "SecurityError");
    };
    Object.defineProperty(globalThis, "localStorage", { get: deny });
    IDBFactory.prototype.open = deny;
    if (top !== self) return;
    const refuse = () => Promise.resolve().then(deny);
    Object.assign(navigator.locks, { query: refuse, request: refuse });
  });
  await open("assignments/project-forest/1");
  await paste(page, "// Only in this tab.");
  await page.getByText("storage is blocked").waitFor();
  await button(page, "Save").click();
  await page.getByText("Saved to mine.json").waitFor();
  assertStringIncludes(await chosenFile(page), "// Only in this tab.");
});
