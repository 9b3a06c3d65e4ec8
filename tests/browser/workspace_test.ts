import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { assertAccessible, browserTest, sceneReady } from "./harness.ts";
import { button, eventually, newTab, runOf } from "./pages.ts";
import { answer, chooseFromMenu, openFile, openZipOf, pictureRow } from "./project_page.ts";
import { codeIn, editorReady, paste, pressRun } from "./workshop_page.ts";

const CHROMEBOOK = { webgl: false, viewport: { width: 1366, height: 657 } };
const WIDE_LINES = Array.from({ length: 40 }, () => `// ${"m".repeat(57)}`).join("\n");

/** How many lines of code are wholly in view. A line that wraps counts for none. */
const linesInView = (page: Page) =>
  page.locator(".cm-scroller").evaluate((scroller) => {
    scroller.scrollTo(0, 0);
    const { bottom } = scroller.getBoundingClientRect();
    return [...scroller.querySelectorAll(".cm-line")].map((it) => it.getBoundingClientRect())
      .filter((line) => line.bottom <= Math.min(bottom, innerHeight) && line.height < 30).length;
  });

async function startGame(page: Page, open: (route: string) => Promise<void>) {
  await open("projects?new=game");
  await answer(page, { name: "Coins" });
  await editorReady(page);
  await sceneReady(page);
}

browserTest(
  "20 lines of 60 characters fit beside the X-ray, and in an assignment",
  CHROMEBOOK,
  async ({ page, open }) => {
    await startGame(page, open);
    await button(page, "X-ray").click();
    await page.locator(".xray").waitFor();
    await paste(page, WIDE_LINES);
    await eventually(async () => await linesInView(page) >= 20, true);
    assert(await page.locator(".file-tree").isHidden());
    await button(page, "X-ray").click();
    await page.locator(".file-tree").waitFor();
    await open("assignments/project-forest/2");
    await page.locator(".brief").waitFor();
    await editorReady(page);
    await paste(page, WIDE_LINES);
    await eventually(async () => await linesInView(page) >= 20, true);
    assertEquals(await button(page, "Layout").count(), 0);
    await assertAccessible(page);
  },
);

browserTest(
  "panes are resized and folded, and notes about Java go away",
  CHROMEBOOK,
  async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, {
      "main.ts": "class A { n = 1; m = 1; }\nclass B extends A { override n = 2; override m = 2; }",
    });
    const width = async () => Math.round((await page.locator(".editor").boundingBox())!.width);
    const before = await width();
    await page.getByRole("separator", { name: "The width of the code" }).press("ArrowLeft");
    await eventually(width, before - 32);
    assertEquals(await page.locator(".project-side > .row button").allInnerTexts(), [
      "Scene",
      "Bench",
      "Diagram",
    ]);
    const notes = () => page.locator(".remark").count();
    await eventually(notes, 2);
    await page.locator(".remark").getByRole("button", { name: "Dismiss" }).first().click();
    await eventually(notes, 1);
    await button(page, "No Java notes").click();
    await page.reload();
    await editorReady(page);
    assertEquals([await notes(), await width()], [0, before - 32]);
    await chooseFromMenu(page, "Show notes about Java");
    await eventually(notes, 2);
    await chooseFromMenu(page, "Show the scene and its tabs");
    await eventually(async () => await width() > 1_100, true);
  },
);

browserTest("many classes to place leave Pause free", CHROMEBOOK, async ({ page, open }) => {
  await open("projects");
  const classes = Array.from({ length: 80 }, (_, at) => `class Kind${at} extends Actor {}`);
  await openZipOf(page, {
    "main.ts": `import { Actor, GridWorld } from "heirloom";\n${
      classes.join("\n")
    }\nclass Yard extends GridWorld {}`,
  });
  await pressRun(page);
  await button(page, "Pause").click({ timeout: 20_000 });
  assert((await page.locator(".stage").boundingBox())!.height > 300);
});

browserTest(
  "a Run that does not compile leaves no old result on show",
  CHROMEBOOK,
  async ({ page, open }) => {
    await startGame(page, open);
    const hero = await codeIn(page);
    await paste(
      page,
      hero.replace("act(): void {", "act(): void { if (this.x > 0) throw new Error('Ouch');"),
    );
    await pressRun(page);
    await page.locator(".stage-failure").waitFor();
    await paste(page, "class {");
    await pressRun(page);
    await page.locator(".stage-failure").waitFor({ state: "detached" });
    await paste(page, hero);
    await button(page, "Tests").click();
    await pressRun(page);
    await page.getByText("1 passed, 0 failed").waitFor();
    await paste(page, "class {");
    await page.getByText("You have changed the code since").waitFor();
    await pressRun(page);
    await page.getByText("1 passed, 0 failed").waitFor({ state: "detached" });
  },
);

browserTest(
  "after Ctrl+Enter the keys play the game, and Escape returns to the code",
  CHROMEBOOK,
  async ({ page, open }) => {
    await startGame(page, open);
    const before = await codeIn(page);
    await page.locator(".cm-content").click();
    await page.keyboard.press("ControlOrMeta+Enter");
    await eventually(async () => (await runOf(page)).tick > 2, true);
    await page.keyboard.press("Space");
    await page.keyboard.down("ArrowRight");
    await page.getByText("Score 1").waitFor();
    await page.keyboard.up("ArrowRight");
    assertEquals(await codeIn(page), before);
    await page.keyboard.press("Escape");
    assert(await page.locator(".cm-content").evaluate((it) => it === document.activeElement));
  },
);

browserTest(
  "Undo in Layout or a drawing takes back nothing else",
  CHROMEBOOK,
  async ({ page, open }) => {
    await startGame(page, open);
    await openFile(page, "layouts.ts");
    await button(page, "Layout").click();
    await button(page, "Add a level").click();
    await button(page, "Delete this level").click();
    await button(page, "Coin").click();
    await page.locator(".board").click({ position: { x: 5, y: 5 } });
    await page.locator(".notices").getByRole("button", { name: "Undo" }).click();
    await page.getByText("nothing was undone").waitFor();
    const typed = (await codeIn(page)).replace("[Hero, 2, 5]", "[Hero, 3, 3]");
    assertStringIncludes(typed, "[Coin, 0, 0]");
    await paste(page, typed);
    await page.locator(".layout-panel").getByRole("button", { name: "Undo" }).click();
    assertEquals(await codeIn(page), typed);

    await button(page, "Pictures").click();
    await pictureRow(page, "Coin").getByRole("button", { name: "Draw" }).click();
    await page.locator(".pixel-grid").click();
    await page.getByRole("heading", { name: "Draw Coin" }).click();
    for (const _ of [1, 2]) await page.keyboard.press("ControlOrMeta+z");
    await button(page, "Done").click();
    await pictureRow(page, "Coin").getByRole("button", { name: "Draw" }).waitFor();
    assertEquals(await codeIn(page), typed);
  },
);

browserTest(
  "a rename reaches the design, and takes the keyboard from a second tab",
  CHROMEBOOK,
  async ({ page, open }) => {
    await startGame(page, open);
    await button(page, "Diagram").click();
    await button(page, "Keep as my design").click();
    await openFile(page, "design.json");
    await openFile(page, "coin.ts");
    const other = await newTab(page, page.url());
    await editorReady(other);
    await other.locator(".cm-content").click();
    await page.locator(".cm-content").getByText("Coin").click();
    await chooseFromMenu(page, "Rename…");
    await answer(page, { name: "Gem" });
    await openFile(page, "design.json");
    const design = await codeIn(page);
    assert(design.includes('"Gem"') && !design.includes("Coin"));
    await other.getByText("coin.ts has been renamed or deleted").waitFor();
    const shown = await codeIn(other);
    await other.keyboard.type("qq");
    assertEquals(await codeIn(other), shown);
  },
);
