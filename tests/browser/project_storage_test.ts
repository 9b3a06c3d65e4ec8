// What is stored of a project when two tabs are open, or the database is slow or full.
import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { PETS } from "./checks/project_walk.ts";
import { type App, browserTest } from "./harness.ts";
import { keepDatabaseBusy, largeEntries } from "./large_storage.ts";
import { button, eventually, newDeafTab, newTab } from "./pages.ts";
import { openFile, openZipOf } from "./project_page.ts";
import { codeIn, editorReady, paste } from "./workshop_page.ts";

/** A test that begins with the project of pets open in the editor. */
function petsTest(name: string, test: (app: App) => Promise<void>) {
  browserTest(name, {}, async (app) => {
    await app.open("projects");
    await openZipOf(app.page, PETS);
    await test(app);
  });
}

petsTest(
  "typing outlasts a reload, Back and a second tab, but not Clear my work",
  async ({ page, open }) => {
    const other = await newTab(page, page.url());
    await openFile(other, "cat.ts");
    // A busy database, in which every keystroke's write is still waiting when the page is left.
    await keepDatabaseBusy(other);
    await Promise.all([page, other].map(async (tab, at) => {
      await tab.locator(".cm-line").last().click();
      await tab.keyboard.type(`// Typed in tab ${at}`);
    }));
    await other.reload();
    assertEquals(await codeIn(other), `${PETS["cat.ts"]}// Typed in tab 1`);
    await page.goBack();
    await page.getByRole("link", { name: "Given" }).click();
    assertEquals(await codeIn(page), `${PETS["main.ts"]}// Typed in tab 0`);
    await openFile(page, "cat.ts");
    assertEquals(await codeIn(page), await codeIn(other));

    await open("work");
    await eventually(() => page.locator(".work-names .tag").allTextContents(), ["Project “Given”"]);
    page.once("dialog", (dialog) => dialog.accept());
    await button(page, "Clear my work").click();
    await other.getByText("This project is not in this browser").waitFor();
  },
);

petsTest(
  "a tab that types over a file or deletes it keeps what another tab saved unheard",
  async ({ page, open }) => {
    const deaf = await newDeafTab(page, page.url());
    const storedTexts = async (prefix: string) =>
      Object.entries(await largeEntries(page))
        .filter(([name]) => name.startsWith(prefix) && name.endsWith(".ts"))
        .map(([, text]) => text as string).sort();
    const typeInto = async (tab: Page, path: "main.ts" | "cat.ts", comment: string) => {
      await openFile(tab, path);
      await tab.locator(".cm-line").last().click();
      await tab.keyboard.type(comment);
      const text = PETS[path] + comment;
      await eventually(async () => (await storedTexts("large/")).includes(text), true);
      return text;
    };
    const main = await typeInto(page, "main.ts", "// An hour of work");
    const cat = await typeInto(page, "cat.ts", "// Another hour");
    assertEquals(await storedTexts("kept:"), []);

    await typeInto(deaf, "main.ts", "// Late");
    await openFile(deaf, "cat.ts");
    await button(deaf, "Delete cat.ts").click();
    await eventually(() => storedTexts("kept:"), [cat, main].sort());

    await open("work");
    const copy = page.locator(".kept-copy", { hasText: "main.ts" });
    await copy.getByText("Another tab saved this").waitFor();
    await copy.getByRole("button", { name: "Restore" }).click();
    await eventually(() => storedTexts("large/"), [main]);
  },
);

async function keptCopiesIn(page: Page) {
  // A copy is stored in the transaction that follows the write, so the first reading only waits.
  await largeEntries(page);
  return Object.keys(await largeEntries(page)).filter((name) => name.startsWith("kept:"));
}

petsTest("opening a project in two tabs at once keeps no copy", async ({ page }) => {
  const deaf = await newDeafTab(page, page.url().replace(/#.*/, "#/projects"));
  await page.reload();
  await editorReady(page);
  await deaf.getByRole("link", { name: "Given" }).click();
  await editorReady(deaf);
  assertEquals(await keptCopiesIn(deaf), []);
});

petsTest(
  "a tab whose writes were refused does not take its own text for another tab's",
  async ({ page }) => {
    await page.locator(".cm-line").last().click();
    // As in full storage, the transaction fails only after it has been sent.
    await page.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (text, name) {
        const request = put.call(this, text, name);
        return text.includes("// No") && !text.includes("// No room")
          ? this.add(text, name)
          : request;
      };
    });
    for (const words of ["// No ro", "om at first"]) {
      const release = await keepDatabaseBusy(page);
      await page.keyboard.type(words);
      await release();
      assertEquals(await keptCopiesIn(page), []);
    }
    assert(Object.values(await largeEntries(page)).includes(await codeIn(page)));
  },
);

/** Leaves a second tab on another screen, while its write over unheard work is still waiting. */
async function overwriteSlowly(page: Page, route: string) {
  const deaf = await newDeafTab(page, page.url());
  await paste(page, "// Private");
  await eventually(
    async () => Object.values(await largeEntries(page)).includes("// Private"),
    true,
  );
  const release = await keepDatabaseBusy(page);
  await paste(deaf, "// Late");
  await deaf.evaluate((route) => location.hash = `#/${route}`, route);
  deaf.once("dialog", (dialog) => dialog.accept());
  return { deaf, release };
}

petsTest(
  "a write that a page leaves unfinished keeps the other tab's work, and none of its own",
  async ({ page }) => {
    const { deaf, release } = await overwriteSlowly(page, "projects");
    await deaf.reload();
    await release();
    await eventually(() => codeIn(page), "// Late");
    const [copy, ...others] = await keptCopiesIn(page);
    assertEquals([(await largeEntries(page))[copy], others], ["// Private", []]);

    await keepDatabaseBusy(page);
    await page.locator(".cm-line").last().click();
    await page.keyboard.type(" again");
    await page.reload();
    assertEquals(await codeIn(page), "// Late again");
    assertEquals(await keptCopiesIn(page), [copy]);
  },
);

petsTest("a write that is still waiting keeps no copy of cleared work", async ({ page }) => {
  const { deaf, release } = await overwriteSlowly(page, "work");
  await button(deaf, "Clear my work").click();
  await release();
  await page.getByText("This project is not in this browser").waitFor();
  assertEquals(await largeEntries(deaf), {});
});

petsTest("a write that is still waiting keeps no copy of an erased project", async ({ page }) => {
  const { deaf, release } = await overwriteSlowly(page, "projects");
  await button(deaf, "Delete Given").click();
  await deaf.locator("summary", { hasText: /deleted/i }).click();
  await button(deaf, "Delete for good").click();
  await release();
  assertEquals(await keptCopiesIn(deaf), []);
});
