import type { Page } from "playwright-core";
import { visit } from "../tests/browser/harness.ts";
import { openFile, openZipOf } from "../tests/browser/project_page.ts";
import { type Benchmark, median } from "./benchmark.ts";
import { timeOnePress } from "./workshop.ts";

const ERROR_ALLOWANCE = 150;
const RUN_ALLOWANCE = 200;
export const FILES = 30;
const ROUNDS = 7;
export const SETTLING_MILLISECONDS = 700;
/** With this many, a file has 67 lines. */
const METHODS = 8;

interface Waits {
  readonly error: number;
  readonly run: number;
}

/** A world and a family of actors, in which each class has up to three children. */
export function projectOf(fileCount: number): Record<string, string> {
  const kinds = Array.from({ length: fileCount - 1 }, (_, at) => at);
  const methodFor = (kind: number, at: number): string => `
  protected weigh${kind}_${at}(amount: number): number {
    const shares = [amount, this.x, this.y].map((share) => share * ${at + 1});
    if (shares.some((share) => share > 100)) return 0;
    this.store${kind} += shares.length;
    return Math.max(...shares);
  }
`;
  const classFor = (kind: number): string => {
    const above = Math.floor((kind - 1) / 3);
    const [parent, from] = kind === 0
      ? ["Actor", "heirloom"]
      : [`Kind${above}`, `./kind${above}.ts`];
    return `import { ${parent} } from "${from}";

export class Kind${kind} extends ${parent} {
  private store${kind} = 0;

  override act(): void {
    super.act();
    this.weigh${kind}_0(this.store${kind} % 7);
  }
${Array.from({ length: METHODS }, (_, at) => methodFor(kind, at)).join("")}}
`;
  };
  const field = `import { GridWorld } from "heirloom";
${kinds.map((kind) => `import { Kind${kind} } from "./kind${kind}.ts";`).join("\n")}

export class Field extends GridWorld {
  constructor(seed: number) {
    super(seed, 20, 15);
${
    kinds.map((it) => `    this.add(new Kind${it}(), ${it % 20}, ${Math.floor(it / 20)});`).join(
      "\n",
    )
  }
  }
}
`;
  const classes = kinds.map((kind) => [`kind${kind}.ts`, classFor(kind)]);
  return { "field.ts": field, ...Object.fromEntries(classes) };
}

/** From the key that makes a mistake until its remark is drawn. */
async function timeOneError(page: Page): Promise<number> {
  const timing = await page.evaluateHandle(() => ({
    wait: new Promise<number>((resolve) =>
      addEventListener("keydown", async ({ timeStamp }) => {
        while (!document.querySelector(".remark")) await new Promise(requestAnimationFrame);
        resolve(performance.now() - timeStamp);
      }, { once: true, capture: true })
    ),
  }));
  await page.keyboard.press("q");
  return await timing.evaluate(({ wait }) => wait);
}

/** Each round edits the class that all others descend from, and runs the changed code. */
async function waitsFor(fileCount: number): Promise<Waits> {
  const [errors, runs]: number[][] = [[], []];
  await visit({ webgl: false }, async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, projectOf(fileCount));
    await openFile(page, "kind0.ts");
    for (let round = 0; round < ROUNDS; round++) {
      await page.locator(".cm-content").press("ControlOrMeta+End");
      await page.waitForTimeout(SETTLING_MILLISECONDS);
      errors.push(await timeOneError(page));
      await page.keyboard.press("Backspace");
      await page.keyboard.insertText(`// Round ${round}.\n`);
      await page.locator(".remark").waitFor({ state: "detached" });
      await page.waitForTimeout(SETTLING_MILLISECONDS);
      runs.push(await timeOnePress(page));
      await page.getByRole("button", { name: "Pause" }).click();
    }
  });
  return { error: median(errors), run: median(runs) };
}

let measured: Promise<Waits[]> | undefined;

function bothSizes(): Promise<Waits[]> {
  return measured ??= (async () => [await waitsFor(FILES), await waitsFor(10 * FILES)])();
}

const WAITS = [
  ["error", "From a key to its error", ERROR_ALLOWANCE],
  ["run", "From Run to the first frame", RUN_ALLOWANCE],
] as const;

export const benchmarks: readonly Benchmark[] = WAITS.flatMap(([wait, name, allowance]) => [{
  name: `${name}, ${FILES} files`,
  target: 1,
  measure: () => bothSizes().then(([small]) => ({ subject: small[wait], baseline: allowance })),
}, {
  name: `${name}, ten times the project`,
  target: 12,
  measure: () =>
    bothSizes().then(([small, large]) => ({ subject: large[wait], baseline: small[wait] })),
}]);
