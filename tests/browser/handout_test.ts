import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { closeUpOf, closeUpOnAll } from "../../src/app/screens/lessons/direct_scene.ts";
import { PlayedScene } from "../../src/course/checking/played_scene.ts";
import { codeOf, hasScene, predictionOf } from "../../src/course/lesson.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import type { CloseUp, Point } from "../../src/scenes/geometry.ts";
import { LESSON_TEXTS } from "../course/lesson_texts.ts";
import { assertAccessible, browserTest } from "./harness.ts";

const LESSONS = Object.entries(LESSON_TEXTS).map(([file, text]) => readLesson(text, file));
const ABSTRACT = LESSONS.find(({ slug }) => slug === "08-abstract")!;
/** A4 and US Letter inside their margins, and shorter sheets so that the breaks fall everywhere. */
const SHEET_MILLIMETRES = [269, 251, 235, 220];

/** The steps whose question is parted from what leads to it. Columns break as pages do. */
function partedQuestions(page: Page, millimetres: number) {
  return page.locator(".handout").evaluate((handout, height) => {
    handout.style.cssText = `width: 182mm; height: ${height}mm; columns: 182mm; column-fill: auto`;
    const { left, width } = handout.getBoundingClientRect();
    const sheetsOf = (part: Element) =>
      [...part.getClientRects()].map((box) => Math.floor((box.left - left) / width));
    return [...handout.querySelectorAll(".handout-step:has(.prediction)")].filter((step) => {
      const parts = [...step.querySelectorAll("h2, img, .source-block, .prediction")];
      const asked = parts.slice(0, parts.findIndex((it) => it.matches(".prediction")) + 1);
      return new Set(asked.flatMap(sheetsOf)).size > 1;
    }).map((step) => step.querySelector("h2")!.textContent);
  }, millimetres);
}

browserTest("a worksheet keeps each question with its code, and has no step that tells an answer", {
  webgl: false,
}, async ({ page, open }) => {
  await open("lessons/08-abstract/handout");
  await page.locator("button:enabled", { hasText: "Print" }).waitFor({ timeout: 90_000 });
  const titles = ABSTRACT.steps.map(({ title }, at) => `${at + 1}. ${title}`);
  const printed = () => page.locator(".handout-step h2").allTextContents();
  assertEquals(
    await printed(),
    titles.filter((_, at) => at === 0 || predictionOf(ABSTRACT.steps[at])),
  );
  await page.getByText("Steps 5, 6 and 8 will be on the screen only.").waitFor();
  await assertAccessible(page);
  for (const choice of [undefined, "With every step", "With answers"]) {
    if (choice) {
      await page.getByLabel(choice).click();
      await page.getByText(choice === "With answers" ? "☑" : titles.at(-1)!).first().waitFor();
    }
    await page.emulateMedia({ media: "print" });
    for (const height of SHEET_MILLIMETRES) assertEquals(await partedQuestions(page, height), []);
    await page.locator(".handout").evaluate((it) => it.style.cssText = "");
    await page.emulateMedia({ media: "screen" });
  }
});

browserTest("a handout has what a step prints, but an answer or a note only with answers", {
  webgl: false,
}, async ({ page, open }) => {
  await open("lessons/14-tostring-equals/handout");
  await page.locator("button:enabled", { hasText: "Print" }).waitFor({ timeout: 90_000 });
  const added = () => page.locator(".handout-output, .handout-note").allTextContents();
  assertEquals(await added(), ["Output\nHere is [object Object]"]);
  await page.getByLabel("With answers").click();
  await page.locator(".handout-output", { hasText: "I see a sprout" }).waitFor();
  await page.locator(".handout-note", { hasText: "Somebody forgot" }).waitFor();
});

Deno.test("a handout's picture holds the actors that a scene's close-up leaves out", () => {
  const outside = ([from, to]: CloseUp, actors: readonly Point[]) =>
    actors.filter(({ x, y }) => x < from.x || x > to.x || y < from.y || y > to.y).length;
  let leftOut = 0;
  for (const step of LESSONS.flatMap(({ steps }) => steps).filter(hasScene)) {
    const onScreen = closeUpOf(step.scene);
    if (onScreen === undefined || codeOf(step, "ts", "run", "change")) continue;
    const { opening, frame } = new PlayedScene(step, undefined);
    for (const { actors } of [opening!, frame!]) {
      leftOut += outside(onScreen, actors);
      assertEquals(outside(closeUpOnAll(step.scene, actors)!, actors), 0, step.title);
    }
  }
  assert(leftOut > 0);
});
