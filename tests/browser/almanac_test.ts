import { assertEquals, assertStringIncludes } from "@std/assert";
import { PLANTS, ZOMBIES } from "../../src/worlds/lawn/mod.ts";
import { assertAccessible, browserTest } from "./harness.ts";

browserTest("the almanac shows every unit live, with its source", { webgl: false }, async (app) => {
  const { page, open } = app;
  await open("almanac");
  for (const kind of [...PLANTS, ...ZOMBIES]) {
    const { name } = kind;
    await page.getByRole("link", { name, exact: true }).click();
    const source = await page.getByLabel(`The source of ${name}`).innerText();
    assertStringIncludes(source, `class ${name} extends ${Object.getPrototypeOf(kind).name}`);
    const health = await page.locator("dt:text-is('Health') + dd").innerText();
    assertEquals(health, new kind().maxHealth.toLocaleString("en"));
    await page.waitForFunction((name) => {
      const { tick, actors } =
        Reflect.get(document.querySelector(".stage-canvas")!, "scene").frame ?? {};
      return tick > 0 && actors.some((actor: { kind: string }) => actor.kind === name);
    }, name);
  }
  const chain = await page.locator(".class-chain button").allInnerTexts();
  assertEquals(chain, ["Groundskeeper", "Potlid", "Zombie", "Unit", "Actor"]);
  await page.getByRole("button", { name: "Unit" }).click();
  await page.getByLabel("The source of Unit").waitFor();
  await assertAccessible(page);
  await open("almanac/Cabbage");
  await page.getByText("No plant or zombie is called").waitFor();
});
