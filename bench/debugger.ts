import type { Page } from "playwright-core";
import { visit } from "../tests/browser/harness.ts";
import { button } from "../tests/browser/pages.ts";
import { openFile, openZipOf } from "../tests/browser/project_page.ts";
import { pressRun } from "../tests/browser/workshop_page.ts";
import { type Benchmark, median } from "./benchmark.ts";
import { FILES, projectOf, SETTLING_MILLISECONDS } from "./projects.ts";

const ROUNDS = 7;
/** In `kind0.ts`, the second statement of `act`. */
const LINE = 8;

// These are promises about waiting, so each is measured against its allowance.
const WAITS = [
  ["line", "From a line of the code pad to its answer", 200],
  ["breakpoint", "From setting a breakpoint in a running world until it shows", 300],
  ["back", "A step back", 100],
] as const;

type Waits = Record<typeof WAITS[number][0], number[]>;

/** From the next key or click until an element has this text. */
export async function timeUntil(
  page: Page,
  shown: { selector: string; text: string },
  act: () => Promise<void>,
): Promise<number> {
  await page.waitForTimeout(SETTLING_MILLISECONDS);
  const timing = await page.evaluateHandle(({ selector, text }) => ({
    wait: new Promise<number>((resolve) => {
      const watch = async ({ timeStamp }: Event): Promise<void> => {
        while (!document.querySelector(selector)?.textContent?.includes(text)) {
          await new Promise(requestAnimationFrame);
        }
        resolve(performance.now() - timeStamp);
      };
      for (const type of ["keydown", "click"]) {
        addEventListener(type, watch, { once: true, capture: true });
      }
    }),
  }), shown);
  await act();
  return await timing.evaluate(({ wait }) => wait);
}

async function measure(): Promise<Waits> {
  const waits: Waits = { line: [], breakpoint: [], back: [] };
  await visit({ webgl: false }, async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, projectOf(FILES));
    await openFile(page, "kind0.ts");
    const number = page.locator(".cm-lineNumbers .cm-gutterElement:visible").getByText(`${LINE}`, {
      exact: true,
    });
    const atLine = (line: number): { selector: string; text: string } => ({
      selector: ".steps-source h3",
      text: `line ${line}`,
    });
    await pressRun(page);
    for (let round = 0; round < ROUNDS; round++) {
      waits.breakpoint.push(await timeUntil(page, atLine(LINE), () => number.click()));
      waits.back.push(
        await timeUntil(page, atLine(LINE - 1), () => button(page, "Previous step").click()),
      );
      await number.click();
      await page.waitForTimeout(SETTLING_MILLISECONDS);
      await button(page, "Continue").click();
    }
    await button(page, "Pause").click();
    await button(page, "Bench").click();
    for (let round = 0; round < ROUNDS; round++) {
      await page.getByLabel("Code pad").fill(`new Kind${FILES - 2}().x + ${round}`);
      const answer = { selector: ".bench-entry:last-child output", text: `${round}` };
      waits.line.push(await timeUntil(page, answer, () => page.keyboard.press("Enter")));
    }
  });
  return waits;
}

let measured: Promise<Waits> | undefined;

export const benchmarks: readonly Benchmark[] = WAITS.map(([wait, name, allowance]) => ({
  name: `${name}, ${FILES} files`,
  target: 1,
  measure: async () => ({
    subject: median((await (measured ??= measure()))[wait]),
    baseline: allowance,
  }),
}));
