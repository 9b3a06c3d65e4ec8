import { assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { type Lesson, predictionOf, type Step } from "../../../src/course/lesson.ts";
import { browserTest, sceneReady } from "../harness.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const atStep = (page: Page, { title }: Step) =>
  page.locator(".lesson-text > h2").getByText(title, { exact: true }).waitFor();
const stageReady = (page: Page, step: Step) =>
  step.scene ? sceneReady(page) : page.locator(".step-program").waitFor();

export function testEveryStep({ slug, steps }: Lesson) {
  browserTest(
    `${slug}: every step opens, forwards and back, and fits the window`,
    { webgl: false },
    async ({ page, open }) => {
      await open(`lessons/${slug}/1`);
      for (const step of steps) {
        await atStep(page, step);
        await stageReady(page, step);
        if (predictionOf(step)) {
          if (predictionOf(step)?.kind === "typed") await page.getByLabel("Your answer").fill("3");
          else await page.locator("label.option").first().click();
          await button(page, "Run it and see").click();
          await page.locator(".option.right").waitFor();
        }
        if (step.scene?.xray && !step.scene.without) await page.locator(".xray").waitFor();
        const overflow = await page.locator("main").evaluate((main) =>
          main.scrollHeight - main.clientHeight + main.scrollWidth - main.clientWidth
        );
        assertEquals(overflow, 0, `${step.title} scrolls the page`);
        if (step !== steps.at(-1)) await button(page, "Next").click();
      }
      for (const step of steps.toReversed().slice(1)) {
        await page.keyboard.press("PageUp");
        await atStep(page, step);
        await stageReady(page, step);
      }
    },
  );
}
