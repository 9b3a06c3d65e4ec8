import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { browserTest, sceneReady, untilTick } from "./harness.ts";
import { button, downloadOf } from "./pages.ts";
import { answer } from "./project_page.ts";
import { editorReady, paste, pressRun } from "./workshop_page.ts";

const OPTIONS = { webgl: false };
const of = (owner: string, names: string) => names.split(" ").map((name) => `${owner}.${name}`);
/** What came after Chrome 110 or Safari 16.4. It has more than the build fills in, on purpose. */
const NEWER = [
  ...of(
    "Iterator.prototype",
    "map filter take drop flatMap reduce toArray forEach some every find",
  ),
  ...of("Set.prototype", "union intersection difference symmetricDifference"),
  ...of("Set.prototype", "isSubsetOf isSupersetOf isDisjointFrom"),
  ...of("Map.prototype", "getOrInsert getOrInsertComputed"),
  ...of("Uint8Array.prototype", "toBase64 toHex setFromBase64"),
  ...of("ArrayBuffer.prototype", "resize transfer"),
  ...of("String.prototype", "isWellFormed toWellFormed"),
  ...of("Promise", "withResolvers try"),
  ...of("URL", "parse canParse"),
  ...["Map.groupBy", "Object.groupBy", "Array.fromAsync", "RegExp.escape", "Error.isError"],
  ...["AbortSignal.any", "Uint8Array.fromBase64", "Math.sumPrecise", "Response.json"],
  ...["Blob.prototype.bytes", "Response.prototype.bytes", "URLSearchParams.prototype.size"],
  "ReadableStream.prototype[Symbol.asyncIterator]",
  ...of("globalThis.Element?.prototype", "checkVisibility"),
  ...of("globalThis.HTMLElement?.prototype", "showPopover hidePopover togglePopover"),
  ...of("globalThis", "Iterator Float16Array requestIdleCallback scheduler navigation"),
];

/** Takes them from the page, from every frame, and from every worker that those start. */
function takeAwayNewerFeatures(page: Page) {
  const removal = NEWER.map((name) => `delete ${name};`).join("");
  return page.addInitScript(`${removal}
    globalThis.Blob = new Proxy(Blob, {
      construct: (Real, [parts, options]) =>
        new Real(options?.type === "text/javascript" ? [${
    JSON.stringify(removal)
  }, ...parts] : parts, options),
    });`);
}

browserTest(
  "without newer features, worlds run, and code compiles, runs and is checked",
  OPTIONS,
  async (
    { page, open },
  ) => {
    await takeAwayNewerFeatures(page);
    for (const route of ["forest?seed=1", "shadowlife"]) {
      await open(route);
      await sceneReady(page);
    }
    await open("classes");
    await page.locator("[data-class=Actor]").first().waitFor();
    await open("lessons/03-overriding/3");
    await page.locator("label.option").first().click();
    await button(page, "Run it and see").click();
    await untilTick(page, 1);
    await open("workshop/exercises/03-lazy-red");
    await editorReady(page);
    await paste(page, "class LazyRed extends Red { override move() {} }");
    await pressRun(page);
    await page.getByText("Solved!").waitFor();
    await open("workshop");
    await editorReady(page);
    // The sandbox has lost the features, and core-js has put back those that Heirloom uses.
    await paste(
      page,
      `const all = globalThis as any;
console.log("Sandbox:", typeof all.RegExp.escape, typeof all.Map.groupBy);`,
    );
    await pressRun(page);
    await page.getByText("Sandbox: undefined function").first().waitFor();
    await open("projects?new=comets");
    await answer(page, { name: "Rocks" });
    await sceneReady(page);
    await button(page, "Publish").click();
    const game = await downloadOf(page, () => button(page, "Download the game").click());
    await page.route(
      "http://school.test/",
      (it) => it.fulfill({ contentType: "text/html", body: game }),
    );
    await page.goto("http://school.test/");
    await sceneReady(page);
  },
);

browserTest("the colours need no newer CSS, in the light or in the dark", OPTIONS, async (
  { page, open, url },
) => {
  const css = await (await fetch(`${url}app.css`)).text();
  const unguarded = css.replace(/@supports[^{]*\{.*?\}\}/g, "");
  assertEquals(unguarded.match(/light-dark\(|color-mix\(|oklch\(|&|@scope|@starting-style/g), null);
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const [light, dark] = ["rgb(251, 245, 230)", "rgb(25, 22, 35)"];
  await open("");
  assertEquals(await paper(), light);
  await page.emulateMedia({ colorScheme: "dark" });
  assertEquals(await paper(), dark);
  await button(page, "Switch between light and dark").click();
  await page.locator("html[data-theme=light]").waitFor();
  assertEquals(await paper(), light);
});

browserTest("a browser that is older still is told so, and nothing starts", OPTIONS, async (
  { page, url },
) => {
  await page.addInitScript("delete Array.prototype.toSorted");
  await page.goto(url, { waitUntil: "commit" });
  await page.getByText("needs Chrome 110, Safari 16.4 or Firefox 121").waitFor();
  assert(await page.locator(".top-bar").count() === 0);
});
