import { makeQuiz } from "../src/practice/quiz/quiz.ts";
import { TOPICS } from "../src/practice/topics/mod.ts";
import { visit } from "../tests/browser/harness.ts";
import { answerAnyhow } from "../tests/browser/practice_page.ts";
import type { Benchmark } from "./benchmark.ts";

// These are promises about waiting, so they are measured against their allowances.
const NEXT_ALLOWANCE = 100;
const THOUSAND_ALLOWANCE = 5_000;

function timeThousand(): number {
  const start = performance.now();
  makeQuiz({ topics: TOPICS, count: 1_000, seed: 1, language: "java", versions: 1 });
  return performance.now() - start;
}

/** From the click until the new question has been drawn, in the slowest of the topics. */
async function timeNext(): Promise<number> {
  const times: number[] = [];
  await visit({ webgl: false }, async ({ page, open }) => {
    for (const { id, title } of TOPICS) {
      await open(`practice/${id}`);
      await page.locator(".practice > p", { hasText: title }).waitFor();
      await answerAnyhow(page);
      times.push(
        await page.evaluate(async () => {
          const start = performance.now();
          document.querySelector<HTMLElement>(".practice-question .primary")!.click();
          while (document.querySelector(".practice-feedback")) {
            await new Promise(requestAnimationFrame);
          }
          await new Promise(requestAnimationFrame);
          return performance.now() - start;
        }),
      );
    }
  });
  return Math.max(...times);
}

export const benchmarks: readonly Benchmark[] = [{
  name: "Making 1,000 questions",
  target: 1,
  measure: () => ({ subject: timeThousand(), baseline: THOUSAND_ALLOWANCE }),
}, {
  name: "Showing the next question, in the slowest topic",
  target: 1,
  measure: async () => ({ subject: await timeNext(), baseline: NEXT_ALLOWANCE }),
}];
