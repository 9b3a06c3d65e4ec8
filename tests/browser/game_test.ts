import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { inTempFolder } from "../support/heirloom.ts";
import { assertAccessible, browserTest, PHONE, sceneReady } from "./harness.ts";
import { button, downloadOf, eventually, newTab, runOf, seekTo } from "./pages.ts";
import { answer, colourAt, drawPlain, openFile, openZipOf, startBlank } from "./project_page.ts";
import { codeIn, editorReady, paste, pressRun } from "./workshop_page.ts";

const OPTIONS = { webgl: false };
const [WIDTH, HEIGHT] = [8, 4];

const SPRITES = `import { Sprite } from "heirloom";
export class Gold extends Sprite {}
export class Miner extends Sprite {
  override act(): void {
    this.moveBy(this.keys.dx / 10, this.keys.dy / 10);
    for (const gold of this.touching(Gold)) gold.remove();
  }
}`;
const mine = (more = "", imports = "") =>
  `import { Game } from "heirloom";
import { Gold } from "./sprites.ts";
${imports}
export class Mine extends Game {
  constructor(seed: number) { super(seed, ${WIDTH}, ${HEIGHT}); ${more} }
  protected override act(): void { if (this.all(Gold).length === 0) this.nextLevel(); }
}`;

async function drag(page: Page, ...squares: [number, number][]) {
  const box = (await page.locator(".board").boundingBox())!;
  for (const [at, [x, y]] of squares.entries()) {
    await page.mouse.move(
      box.x + (x + 0.5) * box.width / WIDTH,
      box.y + (y + 0.5) * box.height / HEIGHT,
    );
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

const placeOf = async (page: Page, kind: string) =>
  (await runOf(page)).actors.find((actor) => actor.kind === kind)!;

async function startGame(page: Page, open: (route: string) => Promise<void>) {
  await open("");
  await page.getByRole("link", { name: /Make your own/ }).click();
  await answer(page, { name: "Coins" });
  await editorReady(page);
  await sceneReady(page);
  await pressRun(page);
  await eventually(async () => (await runOf(page)).tick > 1, true);
}

async function walkRightUntilWon(page: Page) {
  await button(page, "Play").click();
  // A game takes a key once it has asked about it, and a test's key does not repeat as a real one does.
  await page.locator("[data-key=right]").waitFor({ state: "attached" });
  await page.keyboard.down("ArrowRight");
  await page.getByRole("heading", { name: "You win!" }).waitFor();
  await page.keyboard.up("ArrowRight");
}

browserTest(
  "a game is made from a blank project, published, and won from its file with the network off",
  OPTIONS,
  async ({ page, open }) => {
    await open("projects");
    await startBlank(page, "Mine");
    await paste(page, mine());
    await button(page, "New file").click();
    await answer(page, { name: "sprites.ts" });
    await paste(page, SPRITES);
    await drawPlain(page, "Miner", "Pink");
    await drawPlain(page, "Mine", "Blue");
    await button(page, "Layout").click();
    await button(page, "Miner").click();
    await drag(page, [0, 0]);
    await button(page, "Gold").click();
    await drag(page, [3, 2], [6, 2]);
    await drag(page, [0, 0], [1, 2]);
    await button(page, "Erase").click();
    await drag(page, [4, 2]);
    await assertAccessible(page);
    await openFile(page, "main.ts");
    await paste(page, mine("this.playLevels(LAYOUTS);", `import { LAYOUTS } from "./layouts.ts";`));
    await page.reload();
    await sceneReady(page);
    const places = (await runOf(page)).actors.map(({ kind, x, y }) => `${kind} ${x} ${y}`);
    assertEquals(places, ["Miner 1 2", "Gold 3 2", "Gold 5 2", "Gold 6 2"]);

    const title = "</script><b>$& Mine";
    await button(page, "Publish").click();
    await page.getByLabel("Title").fill(title);
    await page.getByLabel("How to play").fill("Walk to the right.");
    await assertAccessible(page);
    const html = await downloadOf(page, () => button(page, "Download the game").click());
    assert(html.length < 2_000_000);
    await inTempFolder(async (folder) => {
      Deno.writeTextFileSync(`${folder}/game.html`, html);
      await page.context().setOffline(true);
      await page.goto(`file://${folder}/game.html`);
      await page.getByText("Walk to the right.").waitFor();
      assertEquals([await page.title(), await page.locator("h1").innerText()], [title, title]);
      await sceneReady(page);
      assertEquals(await colourAt(page, "Miner"), "#ff8fc4");
      assertEquals(await colourAt(page, { x: 7, y: 0 }), "#3468d9");
      assertEquals(await page.locator("iframe[sandbox=allow-scripts]").count(), 1);
      await assertAccessible(page);
      await walkRightUntilWon(page);
    });
  },
);

browserTest("Publish starts the game that is on show, and sends that one", {
  ...OPTIONS,
  permissions: ["clipboard-read", "clipboard-write"],
}, async ({ page, open }) => {
  await open("projects");
  await openZipOf(page, {
    "main.ts": `import { Game, Sprite } from "heirloom";
export class Gem extends Sprite {}
export class Empty extends Game {}
export class Rich extends Game { constructor() { super(1); this.add(new Gem(), 1, 1); } }
export class Broken extends Game { protected override act(): void { throw new Error("Boom"); } }`,
  });
  const publish = async (game: string) => {
    await page.getByLabel("Show", { exact: true }).selectOption(game);
    await button(page, "Publish").click();
    await button(page, "Copy a link").click();
  };
  await publish("Broken");
  await page.locator("dialog").getByText(/Broken was not published.*line 5: Boom/).waitFor();
  await button(page, "Close").click();
  for (const [game, kinds] of [["Rich", ["Gem"]], ["Empty", []]] as const) {
    await publish(game);
    await page.getByText("Link copied").waitFor();
    const player = await newTab(page, await page.evaluate(() => navigator.clipboard.readText()));
    await sceneReady(player);
    assertEquals((await runOf(player)).actors.map(({ kind }) => kind), [...kinds]);
    await player.close();
    await button(page, "Close").click();
  }
});

browserTest("a played game rewinds to the same frames, and no key sticks", OPTIONS, async (app) => {
  const { page } = app;
  await startGame(page, app.open);
  const seen = new Map<number, unknown>();
  for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft"]) {
    const before = await placeOf(page, "Hero");
    await page.keyboard.down(key);
    await eventually(async () => {
      const { tick, actors } = await runOf(page);
      seen.set(tick, actors);
      const { x, y } = actors.find(({ kind }) => kind === "Hero")!;
      return Math.hypot(x - before.x, y - before.y) > 1;
    }, true);
    if (key !== "ArrowLeft") await page.keyboard.up(key);
  }
  // The left arrow never comes up, because the window has lost the keyboard.
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  const held = async () => Reflect.get((await runOf(page)).status as object, "keysHeld");
  await eventually(held, []);
  await page.locator(".cm-content").click();
  const { tick } = await runOf(page);
  await page.keyboard.down("ArrowUp");
  await eventually(async () => (await runOf(page)).tick > tick + 20, true);
  assertEquals(await held(), []);
  await button(page, "Pause").click();
  for (const [tick, actors] of [...seen].reverse().filter((_, at) => at % 2 === 0)) {
    await seekTo(page, tick);
    assertEquals((await runOf(page)).actors, actors);
  }
});

browserTest(
  "a link opens on Play, shows its code, and makes a copy, on a phone too",
  { ...OPTIONS, permissions: ["clipboard-read", "clipboard-write"] },
  async ({ page, open }) => {
    await startGame(page, open);
    await button(page, "Publish").click();
    await button(page, "Copy a link").click();
    await page.getByText("Link copied").waitFor();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await page.setViewportSize(PHONE);
    await page.goto(link.slice(0, -9));
    await page.getByText("cut off or damaged").waitFor();
    await page.goto(link);
    await button(page, "Play").click();
    await button(page, "The right key").hover();
    await page.mouse.down();
    await page.getByText("Score 1").waitFor();
    await page.mouse.up();
    await page.getByRole("link", { name: "Look inside" }).click();
    assertStringIncludes(await codeIn(page), "extends");
    await button(page, "Make my own copy").click();
    await eventually(() => page.getByLabel("The project's name").inputValue(), "Coins 2");
  },
);

browserTest(
  "on a phone the level can be laid out, and held sideways the keys are in view",
  {
    ...OPTIONS,
    viewport: PHONE,
    hasTouch: true,
    permissions: ["clipboard-read", "clipboard-write"],
  },
  async ({ page, open }) => {
    await startGame(page, open);
    await button(page, "Layout").click();
    assert((await page.locator(".board").boundingBox())!.width > PHONE.width * 0.8);
    await button(page, "Publish").click();
    await button(page, "Copy a link").click();
    await page.getByText("Link copied").waitFor();
    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    const title = (await page.getByRole("heading", { name: "Coins" }).boundingBox())!;
    assert(title.width > title.height);
    await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
    await button(page, "Play").click();
    const isInView = (part: string) =>
      page.locator(part).evaluate((it) => {
        const { top, bottom } = it.getBoundingClientRect();
        return top >= 0 && bottom <= innerHeight + 1;
      });
    await eventually(() => isInView(".game-keys"), true);
    assert(await isInView(".stage-canvas"));
  },
);
