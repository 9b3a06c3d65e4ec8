import { assert, assertEquals } from "@std/assert";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { startServer } from "../../src/cli/server/server.ts";
import { isFromBuild, isPublishedGame } from "../../src/build/site/own_files.ts";
import { heirloom, inTempFolder } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";
import { findProgram, mustSkip } from "../support/programs.ts";
import { browserTest, clickPlace, LAPTOP, sceneReady, untilTick } from "./harness.ts";
import { button, downloadOf, showTeachersButtons } from "./pages.ts";

const MAX_SINGLE_FILE_BYTES = 8_000_000;
const WORLDS = ["forest?seed=1", "shadowlife", "lawn?level=1&seed=1"];
const PURPLE = "class Purple extends Red {}";

let built: Promise<Map<string, string>> | undefined;

/** What `heirloom build` really writes. */
function builtFiles() {
  return built ??= inTempFolder(async (folder) => {
    const { code, err } = await heirloom("build", "--out", folder);
    assertEquals([code, err], [0, ""]);
    return new Map(
      [...Deno.readDirSync(folder)].map((
        { name },
      ) => [name, Deno.readTextFileSync(`${folder}/${name}`)]),
    );
  });
}

/** Lends the address of the single file, alone in a folder. */
function withSingleFile(use: (address: string) => Promise<void>) {
  return inTempFolder(async (folder) => {
    Deno.writeTextFileSync(`${folder}/heirloom.html`, (await builtFiles()).get("heirloom.html")!);
    await use(pathToFileURL(`${folder}/heirloom.html`).href);
  });
}

async function serveUnder(path: string) {
  const site = new Map([...await builtFiles()].map(([name, text]) => [path + name, text]));
  const home = () =>
    new Response(site.get(`${path}index.html`), { headers: { "content-type": "text/html" } });
  return startServer({
    site: () => site,
    port: 0,
    intercept: ({ url }) => url.endsWith(`/${path}`) ? home() : undefined,
  });
}

async function playALittle(page: Page) {
  await sceneReady(page);
  if (await page.locator(".transport .play").innerText() === "Play") {
    await page.locator(".transport .play").click();
  }
  await page.waitForFunction(() =>
    Number(document.querySelector<HTMLElement>(".clock")!.dataset.tick) >= 2
  );
}

async function finishALessonStep(page: Page, address: string) {
  await page.goto(`${address}#/lessons/03-overriding/3`);
  await page.locator("label.option").first().click();
  await page.getByRole("button", { name: "Run it and see" }).click();
  await untilTick(page, 1);
  await page.locator(".call-list", { hasText: "Yellow.move" }).waitFor();
}

async function runAWorkshopClass(page: Page, address: string) {
  await page.goto(`${address}#/workshop`);
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type(PURPLE);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await sceneReady(page);
  await page.getByRole("button", { name: "Text view" }).click();
  await page.locator(".text-view", { hasText: "Purple" }).waitFor({ timeout: 60_000 });
}

browserTest(
  "heirloom.html does everything from a file, with the network off",
  { offline: true, permissions: ["clipboard-read", "clipboard-write"] },
  ({ page }) =>
    withSingleFile(async (address) => {
      await showTeachersButtons(page);
      const { size } = Deno.statSync(new URL(address));
      assert(size <= MAX_SINGLE_FILE_BYTES, `it is ${size} bytes`);
      for (const route of WORLDS) {
        await page.goto("about:blank");
        await page.goto(`${address}#/${route}`);
        await playALittle(page);
      }
      await page.getByRole("button", { name: /Slinger/ }).click();
      await clickPlace(page, 1, 2);
      await page.getByRole("button", { name: "Text view" }).click();
      await page.locator(".text-view", { hasText: "Slinger" }).waitFor();
      await finishALessonStep(page, address);
      const [notes] = await Promise.all([
        page.waitForEvent("popup"),
        page.getByRole("button", { name: /Teacher's notes/ }).click(),
      ]);
      await notes.getByText("Revealed").waitFor();
      await notes.close();
      await page.getByRole("button", { name: "Share this step" }).click();
      await page.getByText("running from a file").waitFor();
      await page.getByRole("button", { name: "Copy the link" }).click();
      await page.getByText("It is no web address").waitFor();
      assertEquals(
        await page.evaluate(() => navigator.clipboard.readText()),
        "heirloom.html#/lessons/03-overriding/3",
      );
      await runAWorkshopClass(page, address);
      await page.evaluate("globalThis.showSaveFilePicker = () => Promise.reject(new Error('No.'))");
      assert((await downloadOf(page, () => button(page, "Save").click())).includes(PURPLE));
    }),
);

browserTest("after one visit, the site works with its server gone", {
  webgl: false,
  serviceWorkers: "allow",
}, async ({ page }) => {
  const server = await serveUnder("year%2012/cs/");
  const address = `${server.url}year%2012/cs/`;
  try {
    await page.goto(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null, undefined, {
      timeout: 60_000,
    });
  } finally {
    await server.stop();
  }
  await page.goto("about:blank");
  await page.goto(`${address}#/shadowlife`);
  await playALittle(page);
  await finishALessonStep(page, address);
  await runAWorkshopClass(page, address);
});

permittedTest("a build knows its own files, and refuses to replace anybody else's", async () => {
  for (const [name, text] of await builtFiles()) {
    assert(isFromBuild(name, text) && !isPublishedGame(text), name);
    assertEquals(isFromBuild(name, "// Mine."), /^(part|course)-/.test(name), name);
  }
  await inTempFolder(async (folder) => {
    Deno.writeTextFileSync(`${folder}/index.html`, "<h1>Our school</h1>");
    const { code, err } = await heirloom("build", "--out", folder);
    assertEquals([code, /index\.html.*--force/.test(err)], [1, true]);
    assertEquals([...Deno.readDirSync(folder)].length, 1);
    assertEquals(Deno.readTextFileSync(`${folder}/index.html`), "<h1>Our school</h1>");
  });
});

const firefoxPath = findProgram(["firefox-esr", "firefox"]);

Deno.test({
  name: "heirloom.html works in Firefox too",
  ignore: mustSkip(firefoxPath, "Firefox"),
  sanitizeOps: false,
  sanitizeResources: false,
  fn: () =>
    withSingleFile(async (address) => {
      // Playwright drives only its own patched Firefox. Puppeteer drives the one that schools have.
      const { launch } = await import("puppeteer-core");
      const browser = await launch({
        browser: "firefox",
        executablePath: firefoxPath,
        defaultViewport: LAPTOP,
      });
      try {
        const page = await browser.newPage();
        const errors: unknown[] = [];
        page.on("pageerror", (error) => void errors.push(error));
        const open = async (route: string) => {
          await page.goto("about:blank");
          await page.goto(`${address}#/${route}`);
        };
        const shows = (selector: string, text: string) =>
          page.waitForFunction(
            (selector, text) => document.querySelector(selector)?.textContent?.includes(text),
            {},
            selector,
            text,
          );
        const click = async (selector: string) => (await page.waitForSelector(selector))!.click();
        for (const route of WORLDS) {
          await open(route);
          await page.waitForSelector(".stage canvas");
          await page.waitForSelector(".clock[data-tick]");
          await click("[aria-label=Step]");
          await page.waitForSelector(".clock:not([data-tick='0'])");
        }
        await open("lessons/03-overriding/3");
        await click("label.option");
        await click(".prediction button:enabled");
        await shows(".call-list", "Yellow.move");
        await open("workshop");
        await click(".cm-content");
        await page.keyboard.down("Control");
        await page.keyboard.press("a");
        await page.keyboard.up("Control");
        await page.keyboard.type(PURPLE);
        await click("button::-p-text(Run)");
        await click("[aria-label='Text view']");
        await shows(".text-view", "Purple");
        assertEquals(errors, []);
      } finally {
        await browser.close();
      }
    }),
});
