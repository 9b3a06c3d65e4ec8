import { zipFolder } from "../src/formats/project/zip.ts";
import { visit } from "../tests/browser/harness.ts";
import { chooseBytes } from "../tests/browser/project_page.ts";
import { type Benchmark, median } from "./benchmark.ts";
import { timeUntil } from "./debugger.ts";

const LESSONS = 100;
const ALLOWANCE = 1_000;
const LETTERS = "qzjkw";

/** The course is copies of lesson 4, and each key goes into the title of a step that has code. */
async function timeThePreview(): Promise<number> {
  const text = Deno.readTextFileSync(new URL("../lessons/04-super.md", import.meta.url));
  const files = Object.fromEntries(
    Array.from({ length: LESSONS }, (_, at) => [`${100 + at}-copy.md`, text]),
  );
  const lines = text.split("\n");
  const heading = lines.slice(0, lines.indexOf("```ts run")).findLastIndex((it) =>
    it.startsWith("## ")
  );
  const times: number[] = [];
  await visit({ webgl: false }, async ({ page, open }) => {
    await open("courses");
    await chooseBytes(page, "Open a zip", "many.zip", await zipFolder({ name: "Many", files }));
    await page.getByText("This file has no mistakes").waitFor();
    await page.locator(".cm-content").press("ControlOrMeta+Home");
    while (await page.locator(".cm-activeLine").first().textContent() !== lines[heading]) {
      await page.keyboard.press("ArrowDown");
    }
    await page.keyboard.press("End");
    for (const [at, letter] of [...LETTERS].entries()) {
      const shown = { selector: ".course-preview h2", text: LETTERS.slice(0, at + 1) };
      times.push(await timeUntil(page, shown, () => page.keyboard.press(letter)));
    }
  });
  return median(times);
}

export const benchmarks: readonly Benchmark[] = [{
  name: `From a key to the preview, among ${LESSONS} lessons`,
  target: 1,
  measure: async () => ({ subject: await timeThePreview(), baseline: ALLOWANCE }),
}];
