import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { heirloom, inTempFolder, ROOT } from "../support/heirloom.ts";
import { findProgram } from "../support/programs.ts";
import * as browser from "./harness.ts";

const { browserTest, assertAccessible, sceneReady } = browser;

type Host = Element & { scene: { isReady: boolean } };

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const fileText = (page: Page) => page.getByLabel("The world file").inputValue();
const pointOf = (page: Page, x: number, y: number) => browser.pagePointOf(page, x * 64, y * 64);

async function editorReady(page: Page) {
  await page.waitForFunction(() =>
    document.querySelector<Host>(".life-board .stage-canvas")?.scene.isReady
  );
}

async function paint(page: Page, kind: string, x: number, y: number) {
  await press(page, kind);
  await browser.clickPlace(page, x * 64, y * 64);
}

async function runToEnd(page: Page) {
  await page.getByLabel("Speed").selectOption("256");
  return `${await page.locator(".life-output").textContent()}\n`;
}

browserTest("a world built by clicks gives the same result in the command", {
  webgl: false,
  permissions: ["clipboard-read", "clipboard-write"],
}, async ({ page, open }) => {
  await open("shadowlife");
  await sceneReady(page);
  await assertAccessible(page);
  await press(page, "New");
  await editorReady(page);
  await paint(page, "Hoard", 5, 6);
  await paint(page, "Tree", 3, 4);
  await paint(page, "Stockpile", 7, 4);
  await paint(page, "Gatherer", 6, 4);
  await paint(page, "Fence", 1, 4);
  await press(page, "Stack");
  await paint(page, "Tree", 3, 4);
  await paint(page, "Pool", 5, 4);
  await press(page, "Undo");
  await press(page, "Select");
  const [from, to] = [await pointOf(page, 7, 4), await pointOf(page, 9, 4)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await assertAccessible(page);
  await page.reload();
  await editorReady(page);
  await press(page, "Run");
  const shown = await runToEnd(page);
  assertEquals(shown, "77 ticks\n0\n6\n");

  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  await inTempFolder(async (folder) => {
    await saved.saveAs(`${folder}/world.csv`);
    const { out } = await heirloom("shadowlife", "--strict", "0", "999", `${folder}/world.csv`);
    assertEquals(out, shown);
  });

  await press(page, "Link");
  await page.getByText("Link copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await sceneReady(page);
  await press(page, "Play");
  assertEquals(await runToEnd(page), shown);
});

browserTest(
  "a puzzle can be solved by keyboard alone",
  { webgl: false },
  async ({ page, open }) => {
    await open("shadowlife?puzzle=three-fruit");
    await editorReady(page);
    const keys = ["ArrowUp", "ArrowUp", "Enter", "]", ...Array(6).fill("ArrowLeft"), "Enter"];
    for (const key of keys) await page.keyboard.press(key);
    await page.getByText("Solved!").waitFor();
    for (const key of ["Control+x", "ArrowDown", "Control+v", "Alt+ArrowRight"]) {
      await page.keyboard.press(key);
    }
    assertEquals(await fileText(page), "Gatherer,384,128\nFence,64,192\n");
    await page.getByText("0 of 3 inputs pass").waitFor();
    for (let undone = 0; undone < 3; undone++) await page.keyboard.press("Control+z");
    await assertAccessible(page);
    await page.keyboard.press("p");
    assertEquals(await runToEnd(page), "30 ticks\n3\n");
    await page.keyboard.press("Tab");
    await page.keyboard.press("e");
    await editorReady(page);
  },
);

browserTest("on a phone a finger paints, and two fingers zoom without painting", {
  webgl: false,
  viewport: browser.PHONE,
  hasTouch: true,
}, async ({ page, open }) => {
  await open("shadowlife?puzzle=clean-sweep");
  await editorReady(page);
  const spot = await pointOf(page, 4, 4);
  await page.touchscreen.tap(spot.x, spot.y);
  const tileWidth = async () => (await pointOf(page, 1, 0)).x - (await pointOf(page, 0, 0)).x;
  const before = await tileWidth();
  const session = await page.context().newCDPSession(page);
  const touch = (type: "touchStart" | "touchMove" | "touchEnd", xs: number[]) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: xs.map((x) => ({ x, y: spot.y })),
    });
  await touch("touchStart", [180, 220]);
  await touch("touchMove", [160, 240]);
  await touch("touchEnd", []);
  assert(await tileWidth() > before * 1.5);
  assertEquals(await fileText(page), "Thief,256,256\n");
  assertEquals(
    await page.evaluate(() => document.documentElement.scrollWidth),
    browser.PHONE.width,
  );
});

browserTest(
  "a dropped file runs, a bad one names its line, and a runaway stops",
  {},
  async (app) => {
    const { page, open } = app;
    const drop = (text: string) =>
      page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "mine.csv"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }, text);
    await open("shadowlife");
    await sceneReady(page);
    await drop("Tree,0,0\nFense,0,0");
    assertStringIncludes((await page.locator(".notices p").textContent())!, "Line 2");
    await drop("x;y;type\r\n64;0;gatherer\r\n0;0;fence\r\n");
    await page.getByText("1 of 1 walking").waitFor();
    await press(page, "Play");
    assertEquals(await runToEnd(page), "1 ticks\n");
    await open("shadowlife?example=runaway");
    await page.getByText("Signs send every newborn").waitFor();
    await page.getByLabel("Speed").selectOption("256");
    await press(page, "Play");
    await page.getByText("more than 1,000,000 walkers").waitFor({ timeout: 60_000 });
  },
);

// `script` lends the command a terminal. Its options differ on other systems.
const script = Deno.build.os === "linux" ? findProgram(["script"]) : undefined;

if (script) {
  browserTest(
    "at a terminal the command shows the run, then prints",
    { webgl: false },
    async (app) => {
      const line =
        `"${Deno.execPath()}" run -A main.ts shadowlife 20 99 assets/worlds/adder.csv --no-open`;
      const command = new Deno.Command(script, {
        args: ["-qec", line, "/dev/null"],
        cwd: ROOT,
        stdin: "piped",
        stdout: "piped",
        signal: AbortSignal.timeout(60_000),
      }).spawn();
      let printed = "";
      for await (const text of command.stdout.pipeThrough(new TextDecoderStream())) {
        const address = /http:\S+(?= )/.exec(printed += text)?.[0];
        if (address && app.page.url() === "about:blank") await app.page.goto(address);
      }
      assertStringIncludes(printed, "\n13 ticks\r\n7\r\n");
      assertEquals((await command.status).code, 0);
      assertEquals(await app.page.locator(".life-output").textContent(), "13 ticks\n7");
    },
  );
}
