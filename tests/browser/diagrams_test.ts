import { assert, assertEquals, assertRejects, assertStringIncludes } from "@std/assert";
import { diagramOf } from "../../src/xray/uml/diagram.ts";
import { FORMATS } from "../../src/xray/uml/formats.ts";
import { everyDiagram, withLearnersClasses } from "../support/diagrams.ts";
import { ROOT } from "../support/heirloom.ts";
import { sampleOf } from "../support/sample.ts";
import { testDiagramsAreReadable } from "./checks/diagrams.ts";
import { assertAccessible, browserTest } from "./harness.ts";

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

testDiagramsAreReadable((all) => sampleOf(all, 1));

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
