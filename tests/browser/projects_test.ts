import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { strToU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { codeOf } from "../../src/course/lesson.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { LESSON_TEXTS } from "../course/lesson_texts.ts";
import { inTempFolder, withServer } from "../support/heirloom.ts";
import { buildFromBlankToZip, PICTURE } from "./checks/project_walk.ts";
import { assertAccessible, browserTest } from "./harness.ts";
import { keepDatabaseBusy, largeEntries } from "./large_storage.ts";
import { button, eventually, newDeafTab, newTab } from "./pages.ts";
import {
  answer,
  chooseFromMenu,
  downloadedZip,
  openFile,
  openZipOf,
  pathsIn,
  startBlank,
} from "./project_page.ts";
import { codeIn, editorReady, paste, pressRun } from "./workshop_page.ts";

const PETS = {
  "cat.ts": `export class Cat {\n  purr(): void {}\n}\n`,
  "main.ts": `import { Cat } from "./cat.ts";\n\nnew Cat().purr();\n`,
  "Cat.svg": PICTURE,
};

browserTest(
  "a project is drawn, filled in, tested, mended and zipped",
  {},
  async ({ page, open }) => {
    await open("projects");
    await buildFromBlankToZip(page);
  },
);

browserTest(
  "names and files change across a project, and each change can be undone",
  {},
  async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, { ...PETS, "dog.ts": "class Doggy {}\n" });
    await page.locator(".cm-line").last().click();
    await page.keyboard.type("new Dogg");
    await page.getByRole("option", { name: /Doggy/ }).click();
    assertStringIncludes(await codeIn(page), `import { Doggy } from "./dog.ts";`);
    await page.keyboard.type("(); new Red();");
    await page.getByText("Error in main.ts, line 5").waitFor();
    await page.locator(".remark-fix").click();
    assertStringIncludes(await codeIn(page), `import { Red } from "heirloom";`);

    await page.locator(".cm-content").getByText("purr").click();
    await page.keyboard.press("F12");
    await eventually(() => codeIn(page), PETS["cat.ts"]);
    await page.keyboard.press("ControlOrMeta+z");
    assertEquals(await codeIn(page), PETS["cat.ts"]);
    await page.locator(".cm-content").getByText("Cat").click();
    await chooseFromMenu(page, "Rename…");
    await answer(page, { name: "BigCat" });
    assertEquals(await pathsIn(page), ["big_cat.ts", "BigCat.svg", "dog.ts", "main.ts"]);
    await button(page, "Rename or move big_cat.ts").click();
    await answer(page, { name: "pets/lion" });
    await openFile(page, "main.ts");
    assertStringIncludes(await codeIn(page), `import { BigCat } from "./pets/lion.ts";`);
    await openFile(page, "pets");
    await button(page, "Delete pets").click();
    await page.getByText("Error in main.ts, line 1").waitFor();
    await button(page, "Undo").click();
    await eventually(() => page.locator(".remark").count(), 0);

    await chooseFromMenu(page, "Earlier versions");
    await assertAccessible(page);
    await page.getByRole("button", { name: "Go back to this" }).last().click();
    await eventually(() => codeIn(page), PETS["main.ts"]);
  },
);

browserTest(
  "typing outlasts a reload, Back and a second tab, but not Clear my work",
  {},
  async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, PETS);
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

browserTest(
  "a tab that types over a file or deletes it keeps what another tab saved unheard",
  {},
  async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, PETS);
    const deaf = await newDeafTab(page, page.url());
    const storedTexts = async (prefix: string) =>
      Object.entries(await largeEntries(page))
        .filter(([name]) => name.startsWith(prefix) && name.endsWith(".ts"))
        .map(([, text]) => text as string).sort();
    const typeInto = async (tab: typeof page, path: "main.ts" | "cat.ts", comment: string) => {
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

browserTest("opening a project in two tabs at once keeps no copy", {}, async ({ page, open }) => {
  await open("projects");
  await openZipOf(page, PETS);
  const deaf = await newDeafTab(page, page.url().replace(/#.*/, "#/projects"));
  await page.reload();
  await editorReady(page);
  await deaf.getByRole("link", { name: "Given" }).click();
  await editorReady(deaf);
  assertEquals(await keptCopiesIn(deaf), []);
});

browserTest(
  "a tab whose writes were refused does not take its own text for another tab's",
  {},
  async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, PETS);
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
  await openZipOf(page, PETS);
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

browserTest(
  "a write that is still waiting keeps no copy of cleared work",
  {},
  async ({ page, open }) => {
    await open("projects");
    const { deaf, release } = await overwriteSlowly(page, "work");
    await button(deaf, "Clear my work").click();
    await release();
    await page.getByText("This project is not in this browser").waitFor();
    assertEquals(await largeEntries(deaf), {});
  },
);

browserTest(
  "a write that is still waiting keeps no copy of an erased project",
  {},
  async ({ page, open }) => {
    await open("projects");
    const { deaf, release } = await overwriteSlowly(page, "projects");
    await button(deaf, "Delete Given").click();
    await deaf.locator("summary", { hasText: /deleted/i }).click();
    await button(deaf, "Delete for good").click();
    await release();
    assertEquals(await keptCopiesIn(deaf), []);
  },
);

browserTest(
  "the workshop's code becomes a project, with its imports",
  {},
  async ({ page, open }) => {
    await open("workshop/forest");
    await paste(page, "class Purple extends Red {}");
    await button(page, "Make this a project").click();
    await page.locator(".project .stage canvas").waitFor();
    assertEquals(
      await codeIn(page),
      `import { Red } from "heirloom";\n\nclass Purple extends Red {}`,
    );
  },
);

browserTest(
  "heirloom run shows a folder, and runs it again on a save",
  {},
  ({ page }) =>
    inTempFolder(async (folder) => {
      const save = (sum: string) =>
        Deno.writeTextFileSync(`${folder}/main.ts`, `console.log(${sum});`);
      save("1200 + 34");
      await withServer(["run", folder], async (url) => {
        await page.goto(url);
        await page.locator(".project-side").getByText("1234").waitFor();
        save("5600 + 78");
        await page.locator(".project-side").getByText("5678").waitFor();
        await page.goto("about:blank");
      });
    }),
);

browserTest(
  "a folder made by hand opens, and its 20 MB picture outlasts a reload",
  {},
  ({ page, open }) =>
    inTempFolder(async (folder) => {
      const { writeFiles } = await import("../../src/build/projects/project_folder.ts");
      const picture = new Uint8Array(20_000_000).map((_, at) => at % 251);
      const cat = PETS["cat.ts"].replaceAll("\n", "\r\n");
      writeFiles(`${folder}/Pets`, { "src/cat.ts": cat, "art/big.png": picture, ".git/HEAD": "x" });
      await open("projects");
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        button(page, "Open a folder").click(),
      ]);
      await chooser.setFiles(`${folder}/Pets`);
      await editorReady(page);
      await page.reload();
      assertEquals(await codeIn(page), PETS["cat.ts"]);
      assertEquals(await pathsIn(page), ["art", "art/big.png", "src", "src/cat.ts"]);
      const files = unzipSync(await downloadedZip(page));
      assertEquals(files["Pets/src/cat.ts"], strToU8(cat));
      assert(picture.every((byte, at) => byte === files["Pets/art/big.png"][at]));
    }),
);

browserTest("lesson 16's test passes in a blank project, and fails once it is changed", {
  webgl: false,
}, async ({ page, open }) => {
  const { steps } = readLesson(LESSON_TEXTS["16-testing.md"], "16-testing.md");
  const { code } = codeOf(steps.find(({ title }) => title === "In a project")!, "ts", "run")!;
  await open("projects");
  await startBlank(page, "Piles");
  await openFile(page, "first_test.ts");
  await paste(page, code);
  await pressRun(page);
  await button(page, "Tests").click();
  await page.getByText("1 passed, 0 failed").waitFor();
  await paste(page, code.replace("size, 2", "size, 3"));
  await pressRun(page);
  await page.getByText("0 passed, 1 failed").waitFor();
  await button(page, "X-ray “a hoard gives up a fruit”").click();
  await page.getByLabel("The X-ray of a test").waitFor();
});
