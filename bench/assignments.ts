import { Buffer } from "node:buffer";
import { visit } from "../tests/browser/harness.ts";
import { pathsIn, write } from "../tests/browser/project_page.ts";
import { editorReady, pressRun } from "../tests/browser/workshop_page.ts";
import { solution } from "../tests/marking/assignment_gear.ts";
import { RIGHT, WRONG, zipOf } from "../tests/marking/class_work.ts";
import { type Benchmark, median, requireSame } from "./benchmark.ts";

const ALLOWANCE = 3_000;
const NEW_ATTEMPT_ALLOWANCE = 5_000;
const STUDENTS = 30;
const ROUNDS = 3;
const SOLUTIONS = { forest: "inherited", shadowlife: "dispatched", lawn: "inherited" };

/** From Run to the verdict on a right answer, while both scenes play. */
async function slowestStageOf(world: string, design: string): Promise<number> {
  const waits: number[] = [];
  await visit({ webgl: false }, async ({ page, open }) => {
    await open(`assignments/project-${world}/1`);
    await editorReady(page);
    const emptied = (await pathsIn(page)).filter((it) => it!.endsWith(".ts")).map((
      it,
    ) => [it, "export {};"]);
    await write(page, { ...Object.fromEntries(emptied), ...solution(`${world}_${design}`) });
    for (const stage of await page.locator(".stage-numbers a").all()) {
      await stage.click();
      await stage.and(page.locator("[aria-current]")).waitFor();
      if (await page.locator(".checks").count() === 0) continue;
      const rounds: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        const start = performance.now();
        await Promise.all([
          page.waitForFunction(() => document.querySelector(".checks[aria-busy=true]")),
          pressRun(page),
        ]);
        await page.waitForFunction(() => document.querySelector(".checks[aria-busy=false]"));
        rounds.push(performance.now() - start);
        requireSame(await page.locator(".checks.is-solved").count(), 1);
      }
      waits.push(median(rounds));
    }
  });
  return Math.max(...waits);
}

/** From giving a later download, in which one student's answer is new, to the new tally. */
async function waitForNewAttempt(): Promise<number> {
  let wait = NaN;
  await visit({ webgl: false }, async ({ page, open }) => {
    const give = async (rightAnswers: number): Promise<void> => {
      const files = Array.from({ length: STUDENTS }, (_, at) => [
        `Student ${at}_${at + 1}_assignsubmission_file/lazy.ts`,
        `${at < rightAnswers ? RIGHT : WRONG}// ${at}`,
      ]);
      const zip = zipOf(Object.fromEntries(files), Array(STUDENTS).fill(rightAnswers));
      await page.getByLabel("Choose files")
        .setInputFiles({
          name: "class.zip",
          mimeType: "application/zip",
          buffer: Buffer.from(zip),
        });
      await page.getByText(`${rightAnswers} of ${STUDENTS} right.`).waitFor();
    };
    await open("workshop/marking");
    await page.getByLabel("Exercise", { exact: true }).selectOption("03-lazy-red");
    await give(STUDENTS - 1);
    const start = performance.now();
    await give(STUDENTS);
    wait = performance.now() - start;
  });
  return wait;
}

export const benchmarks: readonly Benchmark[] = [
  ...Object.entries(SOLUTIONS).map(([world, design]) => ({
    name: `Checking the slowest stage of project-${world}`,
    target: 1,
    measure: async () => ({ subject: await slowestStageOf(world, design), baseline: ALLOWANCE }),
  })),
  {
    name: `Showing one new attempt in a class of ${STUDENTS}`,
    target: 1,
    measure: async () => ({ subject: await waitForNewAttempt(), baseline: NEW_ATTEMPT_ALLOWANCE }),
  },
];
