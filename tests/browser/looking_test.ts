import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import savedGame from "../samples/lawn_game_v1.json" with { type: "json" };
import { browserTest, clickPlace, sceneReady, untilTick } from "./harness.ts";
import { askWhatIf, button, eventually, runOf, seekTo, stepTimes, stored } from "./pages.ts";
import { editorReady, paste, pressRun } from "./workshop_page.ts";

const OPTIONS = { webgl: false };
const SAVE = "lawn game 3, seed 7";

async function pause(page: Page) {
  await button(page, "Pause").click();
  await eventually(
    async () => (await stored(page, SAVE))?.game.ticks === (await runOf(page)).tick,
    true,
  );
}

async function plantAndPlay(page: Page, ticks: number) {
  await button(page, /^Sunbell/).click();
  await clickPlace(page, 0, 2);
  await page.getByLabel("Auto-collect").check();
  await page.getByLabel("Speed").selectOption("4");
  await eventually(async () => (await runOf(page)).tick > ticks, true);
  await pause(page);
}

browserTest(
  "a what-if and a rewind leave the game, its timeline and its save alone",
  OPTIONS,
  async ({ page, open }) => {
    await open("lawn?level=3&seed=7");
    await plantAndPlay(page, 200);
    const state = async () => [{ ...await runOf(page), events: [] }, await stored(page, SAVE)];
    const before = await state();
    await button(page, "X-ray").click();
    await button(page, "Try").click();
    await page.getByLabel("Break on a method").selectOption("Producer.act");
    await button(page, "Pause when it runs").click();
    await askWhatIf(page, "Zombie.act");
    await eventually(async () => (await runOf(page)).tick > 60, true, "The break stopped it.");
    assert((await runOf(page)).actors.some(({ kind }) => kind === "Sunbell"));
    await page.keyboard.press("r");
    await button(page, "Close the what-if").click();
    await eventually(state, before);
    await button(page, "X-ray").click();
    await seekTo(page, 0);
    await page.keyboard.press("c");
    await button(page, "Play").click();
    await eventually(async () => (await runOf(page)).tick > 20, true);
    await button(page, "Pause").click();
    assertEquals(await stored(page, SAVE), before[1]);
    await button(page, /^Looking back/).click();
    await eventually(state, before);
  },
);

browserTest(
  "a restart, a seed link and playing on from the past all have a way back",
  OPTIONS,
  async ({ page, open }) => {
    const tickShown = async () => (await runOf(page)).tick;
    await open("lawn?level=3");
    await sceneReady(page);
    await stepTimes(page, 3);
    await open("lawn?level=3&seed=7");
    await plantAndPlay(page, 40);
    const reached = await tickShown();
    await seekTo(page, reached - 5);
    await button(page, "Shovel").click();
    await clickPlace(page, 0, 2);
    await eventually(async () => (await stored(page, SAVE)).game.ticks, reached - 5);
    await page.locator(".notices").getByRole("button", { name: "Undo" }).click();
    await eventually(tickShown, reached);
    await page.keyboard.press("r");
    await eventually(tickShown, 0);
    await page.locator(".notices").getByRole("button", { name: "Undo" }).click();
    await eventually(tickShown, reached);
    await open("lawn?level=3");
    await eventually(tickShown, 3);
  },
);

browserTest(
  "sun that is collected while paused outlasts a reload",
  OPTIONS,
  async ({ page, open }) => {
    const sunShown = () => page.locator(".lawn-sun").innerText();
    await open("lawn?level=3&seed=7");
    await button(page, "Start").click();
    await page.getByLabel("Speed").selectOption("4");
    await eventually(
      async () => (await runOf(page)).actors.some(({ kind }) => kind === "Sun"),
      true,
    );
    await pause(page);
    const before = await sunShown();
    await page.keyboard.press("c");
    await eventually(async () => await sunShown() === before, false);
    const after = await sunShown();
    await page.reload();
    await eventually(sunShown, after);
  },
);

browserTest(
  "the list of games that release 1 saved opens as before",
  OPTIONS,
  async ({ page, open }) => {
    await open("");
    await page.evaluate(
      (value) => localStorage.setItem("heirloom:lawn-games", JSON.stringify({ version: 1, value })),
      [savedGame],
    );
    await open("lawn");
    await untilTick(page, savedGame.ticks);
    await open(`lawn?level=${savedGame.level}&seed=${savedGame.seed}`);
    await page.reload();
    await untilTick(page, savedGame.ticks);
  },
);

browserTest(
  "a member hidden in a game is still there in a lesson",
  OPTIONS,
  async ({ page, open }) => {
    await open("forest?seed=1&yellow=0&green=0&blue=0");
    await button(page, "X-ray").click();
    await page.getByLabel("Actor to follow").selectOption({ index: 1 });
    await page.locator('[data-member="Creature.move"]').click();
    await button(page, "Hide it").click();
    await button(page, "Show Creature.move").waitFor();
    await open("lessons/03-overriding/2");
    await page.getByRole("heading", { name: "Looking for a method" }).waitFor();
    await page.locator(".call-list", { hasText: "Creature.move" }).waitFor();
  },
);

browserTest("Output and Calls follow the tick on show", OPTIONS, async ({ page, open }) => {
  const output = () => page.getByLabel("Output").innerText();
  await open("lessons/03-overriding/7");
  await editorReady(page);
  await paste(
    page,
    `class Purple extends Red { goes = 0; override act(): void {
    console.log("go", ++this.goes); if (this.goes === 3) this.remove(); } }`,
  );
  await pressRun(page);
  await eventually(output, "Output\ngo 1\ngo 2\ngo 3");
  await seekTo(page, 1);
  await eventually(output, "Output\ngo 1");
  await button(page, "X-ray").click();
  await page.getByLabel("Actor to follow").selectOption({ index: 2 });
  await button(page, "Calls").click();
  await stepTimes(page, 4);
  await page.getByText("how it last looked, at Turn 3").waitFor();
  assertEquals(await output(), "Output\ngo 1\ngo 2\ngo 3");
});

browserTest("an X-ray click on a rewound lawn collects no sun", OPTIONS, async ({ page, open }) => {
  await open("lawn?level=3&seed=7");
  await sceneReady(page);
  await plantAndPlay(page, 10);
  await page.locator(".stage-canvas").evaluate((host) =>
    Reflect.get(host, "scene").playback.seek(90)
  );
  await eventually(async () => (await stored(page, SAVE)).game.ticks, 90);
  await button(page, "X-ray").click();
  await seekTo(page, 85);
  const { actors, commands } = await runOf(page);
  const sun = actors.find(({ kind }) => kind === "Sun")!;
  const followed = () =>
    page.locator(".stage-canvas").evaluate((host) =>
      Reflect.get(host, "scene").playback.watching.follow !== undefined
    );
  await eventually(async () => (await clickPlace(page, sun.x, sun.y), await followed()), true);
  assertEquals([(await runOf(page)).commands, (await stored(page, SAVE)).game.ticks], [
    commands,
    90,
  ]);
});
