import { assertEquals } from "@std/assert";
import { Groundskeeper, PLANTS } from "../../src/worlds/lawn/mod.ts";
import { checkAlmanacEntry } from "./checks/almanac.ts";
import { assertAccessible, browserTest } from "./harness.ts";

browserTest("the almanac shows a unit live, with its source", { webgl: false }, async (app) => {
  const { page, open } = app;
  await open("almanac");
  for (const kind of [PLANTS[0], Groundskeeper]) await checkAlmanacEntry(page, kind);
  const chain = await page.locator(".class-chain button").allInnerTexts();
  assertEquals(chain, ["Groundskeeper", "Potlid", "Zombie", "Unit", "Actor"]);
  await page.getByRole("button", { name: "Unit" }).click();
  await page.getByLabel("The source of Unit").waitFor();
  await assertAccessible(page);
  await open("almanac/Cabbage");
  await page.getByText("No plant or zombie is called").waitFor();
});
