import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { heirloom, inTempFolder, ROOT } from "../support/heirloom.ts";
import { assertAccessible, browserTest, pagePointOf, PHONE, sceneReady } from "./harness.ts";
import { button, eventually, runOf } from "./pages.ts";
import { answer, pictureRow } from "./project_page.ts";
import { editorReady, paste, pressRun } from "./workshop_page.ts";

const OPTIONS = { webgl: false };
/** The ticks at which a hero who runs to the right from tick 5 must jump. */
const JUMPS = [110, 180, 215, 315, 360];

const statusOf = async (page: Page) =>
  (await runOf(page)).status as import("../../mod.ts").GameStatus;

/** From now on the game waits for `allow`, so that a busy machine cannot make a key late. */
async function holdTheClock(page: Page) {
  await page.locator(".stage-canvas").evaluate((host) => {
    const { playback } = Reflect.get(host, "scene");
    const advance = playback.advance.bind(playback);
    playback.allowed = 0;
    playback.advance = async (_ticks: number, duration: number) => {
      if (playback.tick < playback.allowed) {
        await advance(playback.allowed - playback.tick, duration);
      }
    };
  });
  return (tick: number) =>
    page.locator(".stage-canvas").evaluate(async (host, tick) => {
      const { playback } = Reflect.get(host, "scene");
      playback.allowed = tick;
      while (playback.tick < tick && !playback.isFinished) await new Promise(requestAnimationFrame);
    }, tick);
}

browserTest(
  "the first level of the published leap is won by keyboard",
  OPTIONS,
  ({ page }) =>
    inTempFolder(async (folder) => {
      await heirloom("publish", `${ROOT}assets/templates/leap`, "--out", `${folder}/leap.html`);
      await page.context().setOffline(true);
      await page.goto(`file://${folder}/leap.html`);
      await sceneReady(page);
      await page.getByText("Arrows run. Space jumps.").waitFor();
      await assertAccessible(page);
      const allow = await holdTheClock(page);
      await page.keyboard.press("Space");
      await allow(5);
      await page.locator("[data-key=right]").waitFor({ state: "attached" });
      const livesAtStart = await page.getByText("Lives: 3").boundingBox();
      await page.keyboard.down("ArrowRight");
      for (const tick of JUMPS) {
        await allow(tick);
        await page.keyboard.press("Space");
      }
      assert((await statusOf(page)).camera!.x > 20);
      assertEquals(await page.getByText("Lives: 3").boundingBox(), livesAtStart);
      await allow(460);
      await page.getByText("Level 2 of 2").waitFor();
    }),
);

browserTest(
  "in a scrolled level the X-ray picks a sprite, Layout puts one down, and a class gets a picture",
  OPTIONS,
  async ({ page, open }) => {
    await open("projects?new=leap");
    await answer(page, { name: "Leap" });
    await editorReady(page);
    await button(page, "Layout").click();
    const board = (await page.locator(".board").boundingBox())!;
    await button(page, "Erase").click();
    const clickSquare = (x: number, y: number) =>
      page.mouse.click(
        board.x + (x + 0.5) * board.width / 16,
        board.y + (y + 0.5) * board.height / 12,
      );
    await clickSquare(1, 10);
    await page.getByLabel("Scroll sideways").fill("20");
    await button(page, "Hero").click();
    await clickSquare(7, 10);
    await button(page, "Pictures").click();
    await button(page, "Add another picture of Hero").click();
    await page.getByLabel("What does it show?").fill("duck");
    await button(page, "Draw it").click();
    await button(page, "Done").click();
    await pictureRow(page, "Hero_duck").getByRole("button", { name: "Edit" }).waitFor();
    await pressRun(page);
    await eventually(async () => (await statusOf(page)).camera?.x, 19.5);
    await button(page, "Start").click();
    await page.getByText("Lives: 3").waitFor();
    await button(page, "Pause").click();
    await button(page, "X-ray").click();
    await page.getByLabel("Outlines").check();
    const coin = (await runOf(page)).actors.find(({ kind, x }) => kind === "Coin" && x === 25)!;
    await eventually(async () => {
      const { x, y } = await pagePointOf(page, coin.x, coin.y);
      await page.mouse.click(x, y);
      return await page.locator(".stage-canvas").evaluate((it) =>
        Reflect.get(it, "scene").playback.watching.follow
      );
    }, coin.id);
  },
);

const BOX_GAME = `import { Jumper, Platform, ScrollingGame, Sprite } from "heirloom";
export class Dud extends Sprite {
  constructor() { super(); throw new Error("It cannot be made."); }
}
export class Ledge extends Platform {
  constructor() { super(5, 0.5); }
}
export class Post extends Ledge {
  protected override onAdded(): void { this.rotation = 90; this.size = 0.8; }
}
export class Frog extends Jumper {}
export class Pond extends ScrollingGame {
  constructor(seed: number) {
    super(seed, 16, 12);
    this.edges = "wrap";
    this.add(new Ledge(), 15, 8);
    this.add(new Frog(), 1, 3);
  }
}`;

browserTest(
  "boxes have their own shapes in Layout, and across an edge that wraps",
  OPTIONS,
  async ({ page, open }) => {
    await open("projects?new=blank");
    await answer(page, { name: "Boxes" });
    await editorReady(page);
    await paste(page, BOX_GAME);
    await pressRun(page);
    await eventually(async () => (await runOf(page)).actors[1]?.y.toFixed(2), "7.35");
    const overhangs = await page.locator(".stage-canvas").evaluate((host) =>
      Reflect.get(host, "scene").overhangs.images.map(({ x, y }: DOMPoint) => [x, y])
    );
    assertEquals(overhangs, [[-50, 850]]);
    await button(page, "Layout").click();
    await page.locator(".board").waitFor();
    const sides = [];
    for (const [at, kind] of ["Dud", "Ledge", "Post", "Wall"].entries()) {
      await page.getByRole("group", { name: "Tools" }).getByRole("button", { name: kind }).click();
      const board = (await page.locator(".board").boundingBox())!;
      const square = board.width / 16;
      await page.mouse.click(board.x + (2.5 + 4 * at) * square, board.y + 5.5 * square);
      const { x, width, height } = (await page.locator("img.board-square").nth(at).boundingBox())!;
      sides.push(
        [x + width / 2 - board.x, width, height].map((it) => Number((it / square).toFixed(1))),
      );
    }
    assertEquals(sides, [[2.5, 1, 1], [6.5, 5, 0.5], [10.5, 0.4, 4], [14.5, 1, 1]]);
  },
);

const KEY_GAME = `import { Game, Label } from "heirloom";
export class Typist extends Game {
  private readonly words = new Label();
  private clicks = 0;
  constructor(seed: number) { super(seed); this.add(this.words, 8, 2); }
  protected override act(): void {
    for (const key of ["w", "1"] as const) this.keys.isDown(key);
    if (this.pointer.wasClicked) this.clicks++;
    this.words.text = (this.pointer.x > 9 ? "Right " : "Left ") + this.clicks;
  }
}`;

browserTest(
  "keys work on any layout, none sticks under Shift, and they can point",
  OPTIONS,
  async (app) => {
    const { page } = app;
    await app.open("projects?new=blank");
    await answer(page, { name: "Keys" });
    await editorReady(page);
    await paste(page, KEY_GAME);
    await pressRun(page);
    await page.locator("[data-key=w]").waitFor({ state: "attached" });
    await page.locator(".stage-canvas").focus();
    const send = (type: string, key: string, code: string) =>
      page.locator(".stage-canvas").dispatchEvent(type, { key, code });
    const held = async () => (await statusOf(page)).keysHeld;
    for (
      const [down, up, code, meant] of [["1", "!", "Digit1", "1"], ["&", "1", "Digit1", "1"], [
        "ц",
        "Ц",
        "KeyW",
        "w",
      ], ["w", "W", "KeyZ", "w"]]
    ) {
      await send("keydown", down, code);
      await eventually(held, [meant] as never);
      await send("keyup", up, code);
      await eventually(held, []);
    }
    await page.keyboard.press("Space");
    await page.keyboard.down("ArrowRight");
    await page.getByText("Right 0").waitFor();
    await page.keyboard.up("ArrowRight");
    await page.keyboard.press("Enter");
    await page.getByText("Right 1").waitFor();
  },
);

browserTest(
  "on a phone the arrows are in view, and a thumb can slide from one to the other",
  { ...OPTIONS, viewport: PHONE, hasTouch: true, isMobile: true },
  async ({ page, open }) => {
    await open("projects?new=leap");
    await answer(page, { name: "Leap" });
    await editorReady(page);
    await pressRun(page);
    await button(page, "Start").tap();
    const boxOf = async (key: string) => (await page.locator(`[data-key=${key}]`).boundingBox())!;
    await eventually(async () => {
      const { y, height } = await boxOf("right");
      return y + height <= PHONE.height + 1;
    }, true);
    const touches = await page.context().newCDPSession(page);
    for (const [type, key] of [["touchStart", "right"], ["touchMove", "left"]] as const) {
      const { x, y, width, height } = await boxOf(key);
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await touches.send("Input.dispatchTouchEvent", { type, touchPoints });
      await eventually(async () => (await statusOf(page)).keysHeld, [key]);
    }
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await eventually(async () => (await statusOf(page)).keysHeld, []);
  },
);
