import { assert } from "@std/assert";
import type { Page } from "playwright-core";
import { readLesson } from "../../../src/course/reading/read_lesson.ts";
import { WORLD_NAMES } from "../../../src/library/recipes.ts";
import { LESSON_TEXTS } from "../../course/lesson_texts.ts";
import { browserTest } from "../harness.ts";

const LEAST_LETTER_PIXELS = 11.9;

const STEPS_WITH_DIAGRAMS = Object.entries(LESSON_TEXTS).flatMap(([file, text]) => {
  const { slug, steps } = readLesson(text, file);
  return steps.flatMap(({ scene }, index) =>
    scene?.diagram ? [`lessons/${slug}/${index + 1}`] : []
  );
});

/** Fails unless the diagram's smallest letters can be read, and a class is in view. */
async function assertReadable(page: Page) {
  await page.locator("[data-class]").first().waitFor();
  const { least, isAnyInView, fits } = await page.locator(".diagram-pane").evaluate((pane) => {
    const frame = pane.getBoundingClientRect();
    return {
      least: Math.min(
        ...[...pane.querySelectorAll("text")].map((text) =>
          parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM()!.a
        ),
      ),
      isAnyInView: [...pane.querySelectorAll(".uml-header")].map((it) => it.getBoundingClientRect())
        .some(({ left, right, top, bottom }) =>
          left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom
        ),
      fits: pane.scrollWidth <= pane.clientWidth && pane.scrollHeight <= pane.clientHeight,
    };
  });
  assert(least >= LEAST_LETTER_PIXELS && isAnyInView, `${page.url()} has letters of ${least} px`);
  return { fits };
}

/** `choose` picks from the worlds' diagrams, from the X-rays' and from the lessons'. */
export function testDiagramsAreReadable(choose: (all: string[]) => string[]) {
  browserTest("diagrams open readable on a laptop", { webgl: false }, async ({ page, open }) => {
    const openAfresh = (route: string) => page.goto("about:blank").then(() => open(route));
    for (const world of choose([...WORLD_NAMES, "all"])) {
      await openAfresh(`classes?world=${world}`);
      assert((await assertReadable(page)).fits || world === "all", `${world} does not fit`);
      await openAfresh(`classes?world=${world}&view=full`);
      await assertReadable(page);
    }
    for (const route of choose(["forest?seed=1", "shadowlife", "lawn?level=1&seed=1"])) {
      await openAfresh(route);
      await page.getByRole("button", { name: "X-ray", exact: true }).click();
      await page.getByRole("button", { name: "Classes", exact: true }).click();
      await assertReadable(page);
    }
    for (const route of choose(STEPS_WITH_DIAGRAMS)) {
      await openAfresh(route);
      assert((await assertReadable(page)).fits, `${page.url()} does not fit`);
    }
  });
}
