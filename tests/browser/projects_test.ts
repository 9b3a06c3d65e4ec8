import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { strToU8, unzipSync } from "fflate";
import { codeOf } from "../../src/course/lesson.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { LESSON_TEXTS } from "../course/lesson_texts.ts";
import { inTempFolder, withServer } from "../support/heirloom.ts";
import { buildFromBlankToZip, PETS } from "./checks/project_walk.ts";
import { assertAccessible, browserTest } from "./harness.ts";
import { button, eventually } from "./pages.ts";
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
