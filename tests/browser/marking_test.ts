import { assertEquals, assertStringIncludes } from "@std/assert";
import { Buffer } from "node:buffer";
import { strFromU8, unzipSync } from "fflate";
import { writeHandIn } from "../../src/formats/hand_in.ts";
import { packFiles } from "../../src/formats/project/packed.ts";
import { writeWorkFile } from "../../src/formats/work_file.ts";
import { solution } from "../marking/assignment_gear.ts";
import { MOODLE_SHEET, RIGHT, WRONG, zipOf } from "../marking/class_work.ts";
import { assertAccessible, browserTest, sceneReady, untilTick } from "./harness.ts";
import { largeEntries } from "./large_storage.ts";
import { button, chooseText, eventually } from "./pages.ts";

const upload = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(content),
});

browserTest(
  "a course site's zip becomes a filled grade sheet, across a reload",
  { webgl: false },
  async ({ page, open }) => {
    const downloaded = async (name: string) => {
      const coming = page.waitForEvent("download");
      await page.getByRole("button", { name }).click();
      return Deno.readFileSync(await (await coming).path());
    };
    await open("workshop/marking");
    await page.getByLabel("Exercise", { exact: true }).selectOption("03-lazy-red");
    await page.getByLabel("Choose files").setInputFiles(upload(
      "class.zip",
      zipOf({
        "Student Ö_11_assignsubmission_file_/a.ts": RIGHT,
        "Student Two_12_assignsubmission_file_/a.ts": WRONG,
      }),
    ));
    await page.getByText("1 of 2 right").waitFor();
    await page.getByRole("link", { name: "What to teach again" }).click();
    await page.locator(".stumble").getByRole("link", { name: /Overriding, step/ }).first()
      .waitFor();
    await assertAccessible(page);

    await page.getByRole("link", { name: "Gradebook" }).click();
    await page.getByLabel("Weight of 03-lazy-red").fill("15");
    await page.getByRole("button", { name: "Add a line" }).click();
    await page.getByLabel("Rubric line 1").fill("Style");
    await assertAccessible(page);
    await page.getByRole("link", { name: "Student Ö" }).click();
    await page.getByLabel("Score for Style").fill("50");
    await page.getByText("From 0 to 5").waitFor();
    await page.getByLabel("Score for Style").fill("3,5");
    await page.getByLabel("Comment on Style").fill("Short & <clear>");
    await page.reload();
    assertEquals(await page.getByLabel("Score for Style").inputValue(), "3.5");
    await page.locator(".review-code", { hasText: "class LazyRed" }).waitFor();
    await sceneReady(page);
    await assertAccessible(page);
    await page.getByRole("button", { name: "Diagram" }).click();
    await page.locator(".review-run svg", { hasText: "LazyRed" }).waitFor();
    await page.getByRole("link", { name: "Next student" }).click();
    await page.getByRole("heading", { name: "Student Two" }).waitFor();
    assertEquals(await page.getByLabel("Comment on Style").inputValue(), "");

    await page.getByRole("link", { name: "Gradebook" }).click();
    const sheets = unzipSync(await downloaded("Feedback sheets"));
    assertStringIncludes(strFromU8(sheets["Student Ö 11.txt"]), "Total: 18.5 of 20");
    const choosing = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Fill in a Moodle" }).click();
    await (await choosing).setFiles(upload("grades.csv", MOODLE_SHEET));
    await page.getByText("Student Three has no submission").waitFor();
    await page.getByRole("dialog").getByText("still to be scored for 1 of 2").waitFor();
    const filled = strFromU8(await downloaded("Download anyway"));
    assertStringIncludes(filled, "Student Ö,o@school.test,Submitted,92.5,100.00");
    assertStringIncludes(filled, "Short &#38; &#60;clear&#62;");
  },
);

browserTest(
  "predictions alone are reported, and a stray project is watched, left out and removed",
  { webgl: false },
  async ({ page, open }) => {
    // Marking all ten stages of a project is slow on a busy machine.
    page.setDefaultTimeout(120_000);
    const give = (...files: ReturnType<typeof upload>[]) =>
      page.getByLabel("Choose files").setInputFiles(files);
    const worth = (points: number) =>
      page.locator(".weights td").first().getByText(String(points), { exact: true }).waitFor();
    await open("workshop/marking");
    await give(
      upload("p.json", writeHandIn("P", {}, { predictions: { "03-overriding": { a: "b" } } })),
    );
    await page.getByRole("heading", { name: "The wrong predictions" }).waitFor();

    const projects = { "project-shadowlife": packFiles(solution("shadowlife_dispatched")) };
    await give(
      ...["A", "B", "C"].map((it) =>
        upload(`${it}.json`, writeHandIn(it, { "03-lazy-red": RIGHT }))
      ),
      upload("stray.json", writeHandIn("Stray", {}, { projects })),
    );
    await page.getByRole("link", { name: "Gradebook" }).click();
    await page.getByRole("link", { name: "Stray" }).click();
    await page.getByLabel("Stage's scene").selectOption("Stage 2: Walking to a fence");
    await untilTick(page, 5);
    await page.getByRole("heading", { name: "2. Walking to a fence" }).waitFor();
    await assertAccessible(page);

    await page.getByRole("link", { name: "Gradebook" }).click();
    await page.getByText("5 files and folders").click();
    await page.getByRole("button", { name: "Remove stray.json" }).click();
    await worth(3);
    await page.getByRole("button", { name: "Undo" }).click();
    await page.getByText("Only 1 of 5 students handed in “ShadowLife”").waitFor();
    await assertAccessible(page);
    await page.getByRole("button", { name: "Leave it out" }).click();
    await worth(3);
  },
);

browserTest(
  "a choice of file outlasts a reload, an attachment opens, and a new attempt holds a score back",
  { webgl: false },
  async ({ page, open }) => {
    const give = (name: string, files: Record<string, string>, minute: number) =>
      page.getByLabel("Choose files").setInputFiles(
        upload(name, zipOf(files, Array(9).fill(minute))),
      );
    const [ann, bo] = ["Ann Lee_11_assignsubmission_file", "Bo Quill_12_assignsubmission_file"];
    const files = {
      [`${ann}/one.ts`]: RIGHT,
      [`${ann}/two.ts`]: WRONG,
      [`${bo}/lazy.ts`]: WRONG,
      [`${bo}/diagram.svg`]:
        `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>`,
    };
    await open("workshop/marking");
    await page.getByLabel("Exercise", { exact: true }).selectOption("03-lazy-red");
    await give("class.zip", files, 0);
    await page.getByText("0 of 2 right. 1 has no grade.").waitFor();
    await assertAccessible(page);
    await page.getByRole("button", { name: "Change: Ann Lee" }).click();
    await page.getByRole("button", { name: "Count this: one.ts" }).click();
    await page.getByText("1 of 2 right.").waitFor();
    await page.reload();
    await page.getByText("1 of 2 right.").waitFor();

    await page.getByRole("link", { name: "Gradebook" }).click();
    await page.getByRole("button", { name: "Add a line" }).click();
    await page.getByRole("link", { name: "Bo Quill" }).click();
    await page.getByLabel("Beside the rubric").selectOption("Show diagram.svg");
    await page.getByAltText("The attachment diagram.svg").waitFor();
    await page.getByLabel("Score for Clear code").fill("4");
    await assertAccessible(page);

    await page.getByRole("link", { name: "Gradebook" }).click();
    await give("later.zip", { ...files, [`${bo}/lazy.ts`]: RIGHT }, 30);
    await page.getByText("2 of 2 right.").waitFor();
    await page.getByText("scored for an earlier attempt").waitFor();
    await page.getByRole("link", { name: "Bo Quill" }).click();
    await page.getByRole("button", { name: "Keep the scores" }).click();
    await page.getByText("Total: 7 of 8 points").waitFor();
  },
);

browserTest(
  "a copied project is shown beside the other",
  { webgl: false },
  async ({ page, open }) => {
    page.setDefaultTimeout(120_000);
    const projects = { "project-shadowlife": packFiles(solution("shadowlife_dispatched")) };
    await open("workshop/marking");
    await page.getByLabel("Choose files").setInputFiles(
      ["Ann", "Bo"].map((it) => upload(`${it}.json`, writeHandIn(it, {}, { projects }))),
    );
    await page.getByText("2 of 2 right.").waitFor();
    await page.getByRole("button", { name: "Compare" }).first().click();
    await page.getByLabel("The other file").getByText("class").first().waitFor();
    await assertAccessible(page);
  },
);

browserTest("Clear can be undone, and leaves nothing of the class in the browser", {
  webgl: false,
}, async ({ page, open }) => {
  const traces = async () => JSON.stringify(await largeEntries(page)).match(/Zelda/g)?.length ?? 0;
  const pile = { drops: [{ files: [{ path: "Zelda.ts", size: 0, content: "" }] }], exercise: "" };
  const earlier = { "kept:deleted:5:large/marking": JSON.stringify({ version: 2, value: pile }) };
  await open("work");
  await chooseText(page, "Import from a file", "earlier.json", writeWorkFile(earlier));
  await page.getByText("Imported").waitFor();
  await open("workshop/marking?view=gradebook");
  await page.getByLabel("Choose files")
    .setInputFiles(upload("a.json", writeHandIn("Zelda", { "03-lazy-red": RIGHT })));
  await button(page, "Add a line").click();
  await page.getByLabel("Rubric line 1").fill("Style");
  await page.getByRole("link", { name: "Zelda" }).click();
  await page.getByLabel("Comment on Style").fill("Zelda did well.");
  await page.goBack();
  await button(page, "Clear").click();
  await eventually(traces, 0);
  await button(page, "Undo").click();
  await page.getByRole("link", { name: "Zelda" }).click();
  assertEquals(await page.getByLabel("Comment on Style").inputValue(), "Zelda did well.");
  await page.goBack();
  await button(page, "Clear").click();
  await eventually(traces, 0);
  const left = await largeEntries(page);
  assertEquals(Object.keys(left), ["large/grading"]);
  assertStringIncludes(JSON.stringify(left), "Style");
});
