import { assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { inTempFolder } from "../support/heirloom.ts";
import { assertAccessible, browserTest, PHONE, sceneReady } from "./harness.ts";
import { button, downloadOf, eventually } from "./pages.ts";
import {
  answer,
  chooseBytes,
  chooseFromMenu,
  colourAt,
  openZipOf,
  pathsIn,
  pictureRow,
} from "./project_page.ts";

const OPTIONS = { webgl: false };
const PINK = "#ff8fc4";
const PINK_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<script>console.error("A picture ran a script.")</script><path d="M0 0h9v9H0z" fill="${PINK}"/></svg>`;

const originOf = (page: Page, name: string) =>
  pictureRow(page, name).locator(".faint").first().innerText();
const press = (page: Page, row: string, name: string) =>
  pictureRow(page, row).getByRole("button", { name }).click();
const painted = (page: Page) => page.locator(".pixel-grid rect").count();

browserTest(
  "a picture is chosen, imported and inherited, and follows a rename",
  OPTIONS,
  async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, {
      "main.ts": `import { Game, Sprite } from "heirloom";
class Hero extends Sprite {}
class Squire extends Hero {}
class Quest extends Game { override background = "cave"; }`,
    });
    await button(page, "Pictures").click();
    assertEquals(await originOf(page, "Squire"), "Inherited from Hero");
    assertEquals(await pictureRow(page, "Quest").count(), 0);
    await pictureRow(page, "cave").getByText("Named in main.ts").waitFor();
    await page.locator(".cm-content").getByText("Hero").first().click();
    await chooseFromMenu(page, "Rename…");
    await answer(page, { name: "Champion" });
    await eventually(() => originOf(page, "Squire"), "Inherited from Champion: Champion.svg");
    await button(page, "splash").click();
    await assertAccessible(page);

    await press(page, "Squire", "Choose");
    await page.getByLabel("Search").fill("zombie hop");
    await assertAccessible(page);
    assertEquals(await page.locator(".gallery button").allInnerTexts(), [
      "Hopper",
      "Hopper landed",
    ]);
    await button(page, "Hopper").click();
    await eventually(() => originOf(page, "Squire"), "Its own: Squire.svg");
    await press(page, "Squire", "Remove its own picture");
    assertEquals(await pathsIn(page), ["Champion.svg", "main.ts"]);
    await button(page, "Undo").click();
    assertEquals(await originOf(page, "Squire"), "Its own: Squire.svg");

    const importing = (name: string, bytes: Uint8Array) =>
      chooseBytes(
        page,
        pictureRow(page, "Squire").getByRole("button", { name: "Import" }),
        name,
        bytes,
      );
    await importing("torn.svg", new TextEncoder().encode(PINK_SVG.slice(0, -9)));
    await page.getByText("torn.svg is damaged").waitFor();
    await importing(
      "photo",
      await page.screenshot({ clip: { x: 0, y: 0, width: 40, height: 40 } }),
    );
    await eventually(() => pathsIn(page), ["Champion.svg", "main.ts", "Squire.png"]);
    await importing("pink.svg", new TextEncoder().encode(PINK_SVG));
    await eventually(() => pathsIn(page), ["Champion.svg", "main.ts", "Squire.svg"]);
  },
);

browserTest("a drawing by keys and finger outlasts Escape and a reload", {
  ...OPTIONS,
  viewport: PHONE,
  hasTouch: true,
}, async ({ page, open }) => {
  await open("projects");
  await openZipOf(page, {
    "main.ts": `import { Red } from "heirloom";\nclass Plum extends Red {}`,
    "art/Plum.svg": PINK_SVG,
  });
  await button(page, "Pictures").click();
  await press(page, "Plum", "Draw");
  await page.locator(".pixel-grid:focus").waitFor();
  await page.keyboard.press("Space");
  await page.keyboard.press("ControlOrMeta+z");
  await page.getByText("takes the place of the picture").waitFor();
  await page.keyboard.down("Shift");
  for (let step = 0; step < 4; step++) await page.keyboard.press("ArrowDown");
  await page.keyboard.up("Shift");
  await page.locator(".pixel-grid").tap();
  await eventually(() => painted(page), 6);
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await page.reload();
  await button(page, "Pictures").click();
  assertEquals(await originOf(page, "Plum"), "Its own: art/Plum.svg");
  await press(page, "Plum", "Edit");
  await eventually(() => painted(page), 6);
  await button(page, "Eraser").click();
  await page.locator(".pixel-grid").tap();
  await eventually(() => painted(page), 5);
  await button(page, "Undo").click();
  await eventually(() => painted(page), 6);
});

browserTest(
  "actors wear their pictures in our three worlds, and in a link and a file",
  { ...OPTIONS, permissions: ["clipboard-read", "clipboard-write"] },
  async ({ page, open }) => {
    const assertWorn = async (kind: string) => {
      await sceneReady(page);
      await eventually(() => colourAt(page, kind).catch(String), PINK, kind);
    };
    const worlds = {
      Plum: "The Magic Forest",
      Picker: "ShadowLife",
      Knight: "Lawn defense",
      Rose: "Lawn defense",
    };
    await open("projects");
    await openZipOf(page, {
      "main.ts": `import { Gatherer, Potlid, Red, Slinger } from "heirloom";
class Plum extends Red {}
class Picker extends Gatherer {}
class Knight extends Potlid {}
class Rose extends Slinger {}`,
      ...Object.fromEntries(Object.keys(worlds).map((kind) => [`${kind}.svg`, PINK_SVG])),
    });
    await assertWorn("Plum");
    for (const [kind, title] of Object.entries(worlds)) {
      await page.getByLabel("Show", { exact: true }).selectOption(title);
      await assertWorn(kind);
    }
    await button(page, "Publish").click();
    const html = await downloadOf(page, () => button(page, "Download the game").click());
    await button(page, "Copy a link").click();
    await page.getByText("Link copied").waitFor();
    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await page.locator(".start-card").waitFor();
    await assertWorn("Rose");
    await inTempFolder(async (folder) => {
      Deno.writeTextFileSync(`${folder}/game.html`, html);
      await page.goto(`file://${folder}/game.html`);
      await assertWorn("Rose");
    });
  },
);

browserTest(
  "a picture that the code asks for by name is still there after its class is renamed",
  OPTIONS,
  async ({ page, open }) => {
    await open("projects");
    await openZipOf(page, {
      "main.ts": `import { Flipbook, Sprite } from "heirloom";
export class Imp extends Sprite {}
export const WALK = new Flipbook(["Imp", "Imp_step"]);`,
      "Imp.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"/>',
    });
    await page.locator(".cm-content").getByText("Imp", { exact: true }).first().click();
    await chooseFromMenu(page, "Rename…");
    await answer(page, { name: "Elf" });
    await eventually(() => pathsIn(page), ["Elf.svg", "Imp.svg", "main.ts"]);
  },
);
