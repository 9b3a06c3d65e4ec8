import { assert, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { WORLD_NAMES } from "../../src/worlds/mod.ts";
import { diagramOf } from "../../src/xray/uml/diagram.ts";
import { FORMATS } from "../../src/xray/uml/formats.ts";
import { LESSON_TEXTS } from "../course/lesson_texts.ts";
import { everyDiagram, withLearnersClasses } from "../support/diagrams.ts";
import { ROOT } from "../support/heirloom.ts";
import { assertAccessible, browserTest } from "./harness.ts";

const LEAST_LETTER_PIXELS = 11.9;

/** Mermaid has a `deno.json` of its own, or everybody who starts Heirloom would download it. */
async function mermaidScript() {
  const code =
    `import text from "mermaid/dist/mermaid.min.js" with { type: "text" }; console.log(text);`;
  const { stdout, success } = await new Deno.Command(Deno.execPath(), {
    args: ["eval", "--frozen", code],
    cwd: `${ROOT}tests/mermaid`,
    stderr: "inherit",
  }).output();
  assert(success);
  return new TextDecoder().decode(stdout);
}

browserTest("the real Mermaid reads every export", { webgl: false }, async ({ page }) => {
  await page.addScriptTag({ content: await mermaidScript() });
  const parse = (text: string) => page.evaluate(`mermaid.parse(${JSON.stringify(text)})`);
  await parse("classDiagram\nclass A {\n  +go(Place) void\n}");
  await assertRejects(() => parse("classDiagram\nclass A {\n  +go({ x, y }: Place) void\n}"));
  for (const [, diagram] of await everyDiagram()) await parse(await FORMATS.mermaid.write(diagram));
  const pets = await FORMATS.mermaid.write(
    diagramOf(await withLearnersClasses(), { family: "Pet" }),
  );
  await page.setContent(
    await page.evaluate(`mermaid.render("pets", ${JSON.stringify(pets)}).then((it) => it.svg)`),
  );
  const drawn = await page.locator("svg").textContent();
  for (const words of ["Cat$", "note", "+greet(Object)", "-meals: Map<string, Food[]>"]) {
    assertStringIncludes(drawn!, words);
  }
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

browserTest(
  "every diagram opens readable on a laptop",
  { webgl: false },
  async ({ page, open }) => {
    const openAfresh = (route: string) => page.goto("about:blank").then(() => open(route));
    for (const world of [...WORLD_NAMES, "all"]) {
      await openAfresh(`classes?world=${world}`);
      assert((await assertReadable(page)).fits || world === "all", `${world} does not fit`);
      await openAfresh(`classes?world=${world}&view=full`);
      await assertReadable(page);
    }
    for (const route of ["forest?seed=1", "shadowlife", "lawn?level=1&seed=1"]) {
      await openAfresh(route);
      await page.getByRole("button", { name: "X-ray", exact: true }).click();
      await page.getByRole("button", { name: "Classes", exact: true }).click();
      await assertReadable(page);
    }
    for (const [file, text] of Object.entries(LESSON_TEXTS)) {
      const { slug, steps } = readLesson(text, file);
      for (const [index, { scene }] of steps.entries()) {
        if (!scene?.diagram) continue;
        await openAfresh(`lessons/${slug}/${index + 1}`);
        assert((await assertReadable(page)).fits, `${page.url()} does not fit`);
      }
    }
  },
);

browserTest("choosing a family shows its members, and Back undoes it", {
  webgl: false,
}, async ({ page, open }) => {
  await open("classes?world=lawn");
  await page.getByLabel("Family").selectOption("Shot");
  await page.locator("[data-class=Shot]", { hasText: "+act(): void" }).waitFor();
  assertEquals(await page.locator("[data-class=Zombie]").count(), 0);
  await assertAccessible(page);
  await page.goBack();
  await page.locator("[data-class=Zombie]").waitFor();
});
