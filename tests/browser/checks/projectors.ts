import { assertEquals } from "@std/assert";
import { type Lesson, predictionOf } from "../../../src/course/lesson.ts";
import { browserTest } from "../harness.ts";
import { button, showTeachersButtons } from "../pages.ts";
import { cutOff, PROJECTORS, refuseFullScreen, settle, tooSmall } from "../projector.ts";

export function testOnProjectors({ slug, steps }: Lesson) {
  browserTest(
    `${slug}: on three projectors, the text, highlighted code and answers are whole and large`,
    {
      webgl: false,
      viewport: PROJECTORS[0],
      reducedMotion: "reduce",
    },
    async ({ page, open }) => {
      await showTeachersButtons(page);
      await refuseFullScreen(page);
      await open(`lessons/${slug}/1`);
      await button(page, "Present").click();
      const faults: string[] = [];
      const sizes = [...PROJECTORS];
      const inspect = async (where: string) => {
        for (const size of sizes) {
          if (size !== sizes[0]) await page.setViewportSize(size);
          const [cut] = [...await cutOff(page), ...await tooSmall(page)];
          if (cut) faults.push(`${where} at ${size.width}×${size.height}: ${cut}`);
        }
        // The next step starts at the size that this one ended at.
        sizes.reverse();
      };
      for (const [index, step] of steps.entries()) {
        if (index > 0) await page.keyboard.press("PageDown");
        await page.waitForFunction(
          (title) => document.querySelector(".presenting .lesson-text > h2")?.textContent === title,
          step.title,
        );
        if (predictionOf(step)) {
          await settle(page, step, false);
          await inspect(`${slug}/${index + 1}, asked`);
          await page.keyboard.press("PageDown");
          await page.locator(".option.right").waitFor();
        }
        await settle(page, step, true);
        await inspect(`${slug}/${index + 1}`);
      }
      assertEquals(faults, [], faults.join("\n"));
    },
  );
}
