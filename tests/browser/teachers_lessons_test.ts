import { assert, assertEquals, assertMatch } from "@std/assert";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { KINDS_LESSON } from "../course/question_kinds.ts";
import { heirloom, inTempFolder, withServer } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";
import { assertAccessible, browserTest, untilTick } from "./harness.ts";
import { button, showTeachersButtons } from "./pages.ts";
import { cutOff } from "./projector.ts";

const REBUILD = { timeout: 90_000 };

async function courseAt(url: string) {
  const [name] = /course-\w+\.js/.exec(await (await fetch(url)).text())!;
  return await (await fetch(url + name)).text();
}

async function pondIsDrawn(page: Page) {
  const pond = page.getByRole("img", { name: "A round pond" });
  assertEquals(
    await pond.evaluate((it: HTMLImageElement) => it.decode().then(() => it.naturalWidth)),
    600,
  );
}

browserTest("a build holds only the chosen lessons, with their images and projects", {
  webgl: false,
}, ({ page }) =>
  inTempFolder(async (folder) => {
    await showTeachersButtons(page);
    const { writeZoo } = await import("../support/teachers_folder.ts");
    writeZoo(`${folder}/mine`, { "notepad.md.txt": "# Unread" });
    const flags = ["--lessons", `${folder}/mine`, "--only", "4,mine", "--out", `${folder}/site`];
    const { code, err } = await heirloom("build", ...flags);
    assertEquals(code, 0, err);
    assertMatch(err, /notepad.md.txt: This is passed over/);
    const course = [...Deno.readDirSync(`${folder}/site`)].find((it) => /^course/.test(it.name))!;
    const text = Deno.readTextFileSync(`${folder}/site/${course.name}`);
    for (
      const absent of ["Is it useless?", "03-lazy-red", "FOR MARKING", "FOR THE TEACHER", "notepad"]
    ) {
      assert(!text.includes(absent), absent);
    }
    assertEquals(
      text.split("class Zoo extends heirloom").length,
      2,
      "two scenes share one copy of the compiled project",
    );

    const open = (route: string) =>
      page.goto(`${pathToFileURL(`${folder}/site/heirloom.html`)}#/${route}`);
    const linked = new Set<string>();
    for (
      const route of [
        "",
        "assignments",
        "assignments/project-forest/1",
        "workshop/exercises",
        "lessons",
      ]
    ) {
      await page.goto("about:blank");
      await open(route);
      await page.locator("main :is(h1, h2)").first().waitFor();
      const links = await page.locator("a[href*='#/lessons/']").all();
      for (const link of links) linked.add((await link.getAttribute("href"))!.slice(2));
    }
    assertEquals(await page.locator(".lesson-card[data-lesson]").count(), 2);
    for (const route of linked) {
      await open(route);
      await page.locator(".lesson, .page").first().waitFor();
      assertEquals(await page.getByText("There is no such").count(), 0, route);
    }

    await open("lessons/30-f-r-alle/1");
    await pondIsDrawn(page);
    await assertAccessible(page);
    await button(page, "Present").click();
    assertEquals(await cutOff(page), []);
    await page.keyboard.press("PageDown");
    await page.getByText("It has animals.").waitFor();
    await page.keyboard.press("PageDown");
    await untilTick(page, 2);
    await page.getByText("cat.ts").waitFor();
    assert(decodeURI(page.url()).endsWith("#/lessons/30-für-alle/2"));
    await open("lessons/30-für-alle/handout?answers=1");
    await page.locator("button:enabled", { hasText: "Print" }).waitFor(REBUILD);
    await pondIsDrawn(page);
    assertEquals(await page.locator(".handout-pictures img").count(), 4);
  }));

browserTest("a served folder is still watched after it is replaced, and warns on the page", {
  webgl: false,
}, ({ page }) =>
  inTempFolder(async (top) => {
    const { writeZoo, ZOO_LESSON } = await import("../support/teachers_folder.ts");
    const folder = `${top}/mine`;
    const saying = (words: string) => ({
      "30-für-alle.md": ZOO_LESSON.replace("![A", `${words} ![A`),
    });
    writeZoo(folder, saying("[Dead](none.md)"));
    await withServer(["--lessons", folder], async (url) => {
      await page.goto(`${url}#/lessons/30-für-alle/1`);
      await pondIsDrawn(page);
      await page.getByText(/30-für-alle.md:7: There is no lesson "none.md"/).waitFor();
      assert((await courseAt(url)).includes("ONLY FOR THE TEACHER"));
      const changes = {
        Moved: () => Deno.renameSync(folder, `${top}/old`),
        Deleted: () => Deno.removeSync(folder, { recursive: true }),
        Saved: () => {},
      };
      for (const [word, change] of Object.entries(changes)) {
        change();
        writeZoo(folder, saying(word));
        await page.locator(".lesson-text p", { hasText: word }).waitFor(REBUILD);
      }
      await page.goto("about:blank");
    });
  }));

permittedTest(
  "a site for the class holds no notes, no solution and no words of a mistake",
  () =>
    inTempFolder(async (folder) => {
      const { writeZoo } = await import("../support/teachers_folder.ts");
      const { default: manual } = await import("../../docs/assignments.md", {
        with: { type: "text" },
      });
      const assignment = /````md\n(.*?)````/s.exec(manual)![1];
      writeZoo(folder, {
        "assignments/zoo.md": `${assignment}\n### Solution\n\nONLY FOR THE TEACHER\n`,
        "broken.md": "# Broken\n\n## A step\n\n```ONLY FOR THE TEACHER\n```\n",
      });
      await withServer(["--lessons", folder, "--host", "0.0.0.0"], async (url) => {
        const course = await courseAt(`http://127.0.0.1:${new URL(url).port}/`);
        const holds = (text: string) => course.includes(text);
        assertEquals(["The cat walks", "A Lion roars", "have mistakes"].map(holds), [
          true,
          true,
          true,
        ]);
        assertEquals(["FOR THE TEACHER", folder].map(holds), [false, false]);
      });
    }),
);

browserTest(
  "a lesson's answers can be typed, ticked and put in order",
  { webgl: false },
  ({ page }) =>
    inTempFolder(async (folder) => {
      Deno.writeTextFileSync(`${folder}/kinds.md`, KINDS_LESSON);
      await withServer(["--lessons", folder], async (url) => {
        const verdict = async () => {
          await button(page, "Run it and see").click();
          const words = await page.locator(".prediction-verdict").innerText();
          await assertAccessible(page);
          await page.locator(".lesson-steps .primary").click();
          return words;
        };
        await page.goto(`${url}#/lessons/kinds/1`);
        await page.getByLabel("Your answer").fill("woof 2", REBUILD);
        assertEquals(await verdict(), "You were right. The answer is Woof 2.");
        await page.getByLabel("public").check();
        assertEquals(await verdict(), "Not quite. The answers are A and C.");
        for (const line of ["Animal", "Dog", "Puppy"]) await button(page, line).press("Enter");
        assertEquals(await verdict(), "You were right. The right order is below.");
        await page.goto("about:blank");
      });
    }),
);
