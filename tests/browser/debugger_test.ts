import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { unzipSync } from "fflate";
import { askDeno } from "../support/real_deno.ts";
import { assertAccessible, browserTest, LAPTOP, sceneReady } from "./harness.ts";
import { button } from "./pages.ts";
import { answer, downloadedZip, openZipOf } from "./project_page.ts";
import { paste, pressRun } from "./workshop_page.ts";

const OPTIONS = { viewport: { ...LAPTOP, height: 657 }, webgl: false };

const BANK = `class Account {
  protected balance = 0;
  constructor(readonly owner: string) {}
  deposit(amount: number): void { this.balance += amount; }
  withdraw(amount: number): number {
    if (amount > this.balance) throw new Error("Too little is left.");
    return this.balance -= amount;
  }
}
class Savings extends Account {
  override withdraw(amount: number): number { return super.withdraw(amount + 2); }
  addInterest(): void { this.balance *= 1.5; }
}
`;

const clickLineNumber = (page: Page, line: number) =>
  page.locator(".cm-lineNumbers .cm-gutterElement:visible").getByText(String(line), { exact: true })
    .click();
const says = (page: Page, selector: string, text: string | RegExp) =>
  page.locator(selector, { hasText: text }).first().waitFor();
const shows = (page: Page, words: string) =>
  page.locator(`.heap svg[aria-label*="${words}"]`).waitFor();

browserTest(
  "an object is made on the bench, followed through super and kept as a test",
  OPTIONS,
  async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, { "main.ts": BANK });
    await button(page, "Bench").click();
    await page.locator('.bench [data-class="Savings"]').click();
    await answer(page, { argument: "Ada", type: "Account" });
    await shows(page, "savings1 is object 1");
    const type = async (line: string) => {
      await page.getByLabel("Code pad").fill(line);
      await page.keyboard.press("Enter");
      await says(page, ".bench[aria-busy=false] .bench-entry:last-child", line);
    };
    await type("savings1.addInterest()");
    await says(page, ".bench-entry", "The declared type here is Account");
    await type("savings1.withdraw(1)");
    await says(page, ".bench-entry", "Too little is left.");
    await type("savings1.deposit(100)");
    await button(page, /^savings1\. ?…$/).click();
    await page.getByRole("region", { name: "From Account" }).getByText("overridden in Savings")
      .waitFor();
    await page.getByRole("region", { name: "From Savings" }).getByText("withdraw").click();
    await answer(page, { argument: "10" });
    await says(page, ".bench-entry output", "88");
    await button(page, "Account.withdraw").click();
    await says(page, ".bench-lookups", "starts looking above Savings");
    await assertAccessible(page);
    await button(page, "Step through this line").click();
    await button(page, "Into").click();
    await says(page, ".steps-sentence", "Savings overrides withdraw");
    await button(page, "The bench").click();

    await paste(page, BANK.replace("+ 2", "+ 3"));
    await says(page, ".bench-entry output", "87");
    await button(page, "Keep as a test").click();
    await page.getByLabel("What does this test show?").fill("a fee is taken");
    await answer(page, {});
    const files = Object.fromEntries(
      Object.entries(unzipSync(await downloadedZip(page))).filter(([path]) => !path.endsWith("/"))
        .map(([path, bytes]) => [path.replace(/^Given\//i, ""), new TextDecoder().decode(bytes)]),
    );
    assertStringIncludes(files["bench_test.ts"], "assertEquals(savings1.withdraw(10), 87);");
    const real = await askDeno(files, "test");
    assert(real.passes && real.text.includes("a fee is taken ... ok"), real.text + real.errors);
    const broken = await askDeno(
      { ...files, "main.ts": files["main.ts"].replace("+ 3", "+ 4") },
      "test",
    );
    assertStringIncludes(broken.text, "a fee is taken ... FAILED");
  },
);

const GAME = `import { Game, Sprite } from "heirloom";

class Ball extends Sprite {
  override act(): void {
    let pace = this.world.ticks % 5;
    pace += 100;
    this.x = pace / 20;
  }
}
export class Court extends Game {
  constructor(seed: number) {
    super(seed, 16, 12);
    this.add(new Ball(), 3, 3);
  }
}
`;

browserTest(
  "a game stops on a line, shows a local and steps backwards",
  OPTIONS,
  async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, { "main.ts": GAME });
    await pressRun(page);
    await sceneReady(page);
    await clickLineNumber(page, 7);
    await says(page, ".steps-source h3", "line 7");
    const pace = async () =>
      Number(
        /pace is (\d+)/.exec((await page.locator(".heap svg").getAttribute("aria-label"))!)![1],
      );
    const first = await pace();
    assert(first >= 100 && first < 105, `${first}`);
    await assertAccessible(page);
    await button(page, "Previous step").click();
    await says(page, ".steps-source h3", "line 6");
    assertEquals(await pace(), first - 100);
    await button(page, "Over").click();
    await says(page, ".steps-source h3", "line 7");
    await button(page, "Continue").click();
    await shows(page, `pace is ${100 + (first + 1) % 5}`);
    await clickLineNumber(page, 7);
    await button(page, "Continue").click();
    await page.waitForFunction(() =>
      Number(document.querySelector<HTMLElement>(".clock[data-tick]")?.dataset.tick) > 150
    );
  },
);

browserTest(
  "a program asks, is stepped through with its answers, and can be stopped",
  OPTIONS,
  async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, {
      "main.ts": `const name = prompt("Your name?");
console.log("Hello, " + name);
if (confirm("Count for ever?")) for (let n = 0; ; n++) if (n % 1e7 === 0) console.log(n);
`,
    });
    await page.getByLabel("Your name?").fill("Ada");
    await page.keyboard.press("Enter");
    await says(page, ".testbed-log", "Hello, Ada");
    await page.keyboard.type("y");
    await page.keyboard.press("Enter");
    await says(page, ".testbed-log", "20000000");
    await button(page, "Stop").click();
    await says(page, ".program", "You stopped the program.");
    await clickLineNumber(page, 2);
    await pressRun(page);
    await page.getByLabel("Your name?").fill("Bo");
    await page.keyboard.press("Enter");
    await says(page, ".steps-source h3", "line 2");
    await shows(page, 'name is \\"Bo\\"');
    await button(page, "Take back the last answer").click();
    await page.getByLabel("Your name?").waitFor();
  },
);

browserTest(
  "F1 opens the reference at the cursor, and a learner's class has a page too",
  OPTIONS,
  async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, { "main.ts": GAME });
    await page.locator(".cm-line").getByText("ticks").click();
    await page.keyboard.press("F1");
    await says(page, "dialog article h2", "World");
    await says(page, "dialog [aria-current=true]", "ticks");
    await page.getByRole("group", { name: "Your classes" }).getByText("Ball").click();
    await says(page, "dialog h3", "Inherited from Sprite");
    await assertAccessible(page);
    await open("reference/Pawn");
    await says(page, "article .code", "class Mouse extends Pawn");
  },
);

browserTest("a program's table, clone and exit are as in Deno", OPTIONS, async ({ page, open }) => {
  const files = {
    "main.ts": `const pets = structuredClone([{ name: "Rex", age: 3 }, { name: "Tom", age: 12 }]);
console.table(pets);
console.log(Object.groupBy(pets, ({ age }) => age > 9 ? "old" : "young").old, performance.now() >= 0);
Deno.exit();
console.log("too late");`,
  };
  const { text } = await askDeno(files, "run", "--no-config", "main.ts");
  await open("projects");
  await openZipOf(page, files);
  await pressRun(page);
  await says(page, ".project-run", "true");
  const shown = await page.locator(".project-run").innerText();
  assertStringIncludes(shown, text.trim());
  assert(!/too late|Deno\.exit/.test(shown), shown);
});
