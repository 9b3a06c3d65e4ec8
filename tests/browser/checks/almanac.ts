import { assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";

/** Opens a unit's entry, and checks its source, its health and its live scene. */
export async function checkAlmanacEntry(page: Page, kind: new () => { maxHealth: number }) {
  const { name } = kind;
  await page.getByRole("link", { name, exact: true }).click();
  const source = await page.getByLabel(`The source of ${name}`).innerText();
  assertStringIncludes(source, `class ${name} extends ${Object.getPrototypeOf(kind).name}`);
  const health = await page.locator("dt:text-is('Health') + dd").innerText();
  assertEquals(health, new kind().maxHealth.toLocaleString("en"));
  await page.waitForFunction((name) => {
    const { tick, actors } = Reflect.get(document.querySelector(".stage-canvas")!, "scene").frame ??
      {};
    return tick > 0 && actors.some((actor: { kind: string }) => actor.kind === name);
  }, name);
}
