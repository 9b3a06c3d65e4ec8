import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { heirloom, inTempFolder } from "../support/heirloom.ts";
import { assertAccessible, browserTest, LAPTOP } from "./harness.ts";
import { button, downloadOf } from "./pages.ts";
import { answer, downloadedZip } from "./project_page.ts";
import { editorReady, paste, pressRun } from "./workshop_page.ts";

const OPTIONS = { viewport: { ...LAPTOP, height: 657 }, webgl: false };
const SOLUTION = "function fee(days: number): number { const SOLVED = 3; return days * SOLVED; }";

const says = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

async function insert(page: Page, label: string) {
  await button(page, "Insert").click();
  await page.getByRole("menuitem", { name: label }).click();
}

/** A one-file page with all that is packed in it. */
function unpacked(page: string): string {
  const blocks = [...page.matchAll(/id="(?:app|contents)">([^<]+)/g)];
  assertEquals(blocks.length, 2);
  return page + blocks.map(([, packed]) => gunzipSync(Buffer.from(packed, "base64"))).join("");
}

browserTest(
  "a teacher with one file writes a course, hands it out and marks it",
  OPTIONS,
  ({ page }) =>
    inTempFolder(async (folder) => {
      const { buildSingleFile } = await import("../../src/build/site/build_site.ts");
      const original = await buildSingleFile();
      Deno.writeTextFileSync(`${folder}/heirloom.html`, original);
      const home = pathToFileURL(`${folder}/heirloom.html`).href;
      await page.context().setOffline(true);
      await page.goto(`${home}#/courses`);
      await button(page, "New course").click();
      await answer(page, { name: "Library" });
      await says(page, "This file has no mistakes");
      await insert(page, "A step with a scene");
      await page.locator(".course-preview .stage canvas").waitFor();
      await insert(page, "A step with a question");
      await page.keyboard.insertText("\n\n```notes\nWHISPERED\n```\n\n```claims\nexpect:\n  - ");
      await page.keyboard.type("it pri");
      await page.getByRole("option", { name: "it prints nothing" }).click();
      await page.keyboard.insertText("\n```");
      await says(page, 'Expected "it prints nothing", but saw: woof.');
      await page.locator(".cm-line", { hasText: "it prints nothing" }).click();
      await page.keyboard.press("End");
      for (const _ of "nothing") await page.keyboard.press("Backspace");
      await page.keyboard.insertText("woof");
      await says(page, "This file has no mistakes");
      await assertAccessible(page);
      await page.locator(".course-preview").getByLabel("woof").check();
      await button(page, "Run it and see").click();
      await says(page, "You were right.");

      await insert(page, "A new exercise");
      await answer(page, {
        title: "Late fees",
        task: "A late book costs 3 a day.\n\nAnswer: in cents.",
        lesson: "20-my-lesson",
        starter: "function fee(days: number): number { return 0; }",
        solution: SOLUTION,
        examples: '// Two days\nfee(2); // six\n"//".length',
        hidden: "const UNSEEN = 7; fee(UNSEEN)",
      });
      await page.locator(".cm-line", { hasText: 'check("fee(2)", 6,' }).waitFor();
      await button(page, "Test the checks").click();
      await says(page, "The checks are sound.");
      await page.keyboard.press("Escape");

      await button(page, "Hand it out").click();
      await page.getByLabel("Heirloom's").uncheck();
      await page.getByLabel(/^3\. /).check();
      const forClass = await downloadOf(page, () => button(page, "The class's file").click());
      const forTeacher = await downloadOf(page, () => button(page, "Your own copy").click());
      await page.locator("dialog").getByText("Students see this.").waitFor();
      await page.keyboard.press("Escape");
      const [inClass, inTeachers, inOriginal] = [forClass, forTeacher, original].map(unpacked);
      for (const secret of ["WHISPERED", "UNSEEN"]) {
        assertEquals(
          [inClass.includes(secret), inTeachers.includes(secret)],
          [false, true],
          secret,
        );
      }
      assert(!inClass.includes("SOLVED"));
      for (const ours of [/"solution":"[^"]/, /"notesHtml":"[^"]/, /"exercises\/03-/]) {
        assertEquals([ours.test(inClass), ours.test(inOriginal)], [false, true], `${ours}`);
      }

      Deno.writeTextFileSync(`${folder}/class.html`, forClass);
      const elsewhere = await page.context().browser()!.newContext({ offline: true });
      const student = await elsewhere.newPage();
      const classFile = pathToFileURL(`${folder}/class.html`).href;
      await student.goto(`${classFile}#/lessons`);
      await student.locator(".lesson-card").first().waitFor();
      assertEquals(await student.locator(".lesson-card").count(), 2);
      await student.goto(`${classFile}#/lessons/20-my-lesson/3`);
      await student.getByLabel("woof").check();
      assertEquals(await button(student, "Present").count(), 0);
      await button(student, "Run it and see").click();
      await says(student, "The program has ended.");
      await button(student, "Next").click();
      await editorReady(student);
      await paste(student, "function fee(days: number): number { return days + 4; }");
      await pressRun(student);
      await says(student, "Solved!");
      await student.goto(`${classFile}#/workshop/exercises`);
      await student.getByLabel("Your name").fill("Ada");
      const handIn = await downloadOf(
        student,
        () => button(student, "Download my hand-in").click(),
      );

      const [zip, courseAddress] = [await downloadedZip(page), page.url()];
      await page.goto(`${home}#/workshop/marking?view=marks`);
      await page.getByLabel("Choose files")
        .setInputFiles({
          name: "ada.json",
          mimeType: "application/json",
          buffer: Buffer.from(handIn),
        });
      await page.locator(".marking table").waitFor();
      assertStringIncludes(
        (await page.locator(".marking table").textContent())!,
        'Expected "21", but got "11"',
      );

      // The teacher's own copy lacks the lessons that this assignment's stages name.
      await page.goto(courseAddress);
      await insert(page, "A new assignment");
      await answer(page, { title: "Woods", start: "assignments/project-forest.md" });
      await says(page, "This file has no mistakes");
      Deno.writeTextFileSync(`${folder}/own.html`, forTeacher);
      await page.goto(`${pathToFileURL(`${folder}/own.html`).href}#/workshop/marking`);
      await page.locator("option[value=woods]").waitFor({ state: "attached" });

      Deno.writeFileSync(`${folder}/Library.zip`, zip);
      const built = await heirloom(
        "build",
        "--lessons",
        `${folder}/Library.zip`,
        "--out",
        `${folder}/site`,
      );
      assertEquals(built.code, 0, built.err);
      assertStringIncludes(
        unpacked(Deno.readTextFileSync(`${folder}/site/heirloom.html`)),
        "Late fees",
      );
    }),
);

browserTest(
  "each screen leads to its page of the manual, which can be searched",
  OPTIONS,
  async ({ page, open }) => {
    await open("projects");
    await page.getByRole("link", { name: "Manual" }).click();
    await page.getByRole("heading", { name: "Design first" }).waitFor();
    await page.getByLabel("Search the manual").fill("breakpoint F9");
    await page.getByRole("link", { name: "Trying and debugging: The debugger" }).click();
    await page.getByRole("heading", { name: "The debugger" }).waitFor();
    await assertAccessible(page);
  },
);
