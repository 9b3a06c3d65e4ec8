import { assertEquals } from "@std/assert";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import type { Playback } from "../../src/runs/playback.ts";

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).first();

/** Waits for a reading of the page to have a value, and fails with the last reading if it never does. */
export async function eventually<T>(read: () => T | Promise<T>, expected: T, what?: string) {
  const deadline = Date.now() + 20_000;
  for (;;) {
    try {
      return assertEquals(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw new Error(`${what ?? ""} ${(error as Error).message}`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

export async function newTab(page: Page, address: string) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

/** A tab that never hears what the others have stored, like one that has only just been woken. */
export async function newDeafTab(page: Page, address: string) {
  const tab = await page.context().newPage();
  await tab.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} })
  );
  await tab.goto(address, { waitUntil: "networkidle" });
  return tab;
}

/** The text of the file that an action downloads. */
export async function downloadOf(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return await Deno.readTextFile(await download.path());
}

export async function chooseText(page: Page, label: string, name: string, text: string) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, label).click(),
  ]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Answers every question of an import in the same way. */
export async function chooseVersions(page: Page, side: "the file" | "this browser") {
  await page.locator("dialog .conflicts").waitFor();
  for (const radio of await page.getByLabel(`The version in ${side}`).all()) await radio.check();
  await button(page, "Use these versions").click();
}

/** The value of an entry in the browser's small storage. */
export function stored(page: Page, name: string) {
  return page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key) ?? "null")?.value ?? null,
    `heirloom:${name}`,
  );
}

/** The state of the run in the first scene that is in sight. */
export function runOf(page: Page) {
  return page.locator(".stage-canvas:visible").first().evaluate((host) => {
    const { frame, report, isPlaying, history }: Playback = Reflect.get(host, "scene").playback;
    return { ...frame!, horizon: report?.horizon, isPlaying, commands: history.length };
  });
}

export async function seekTo(page: Page, tick: number) {
  await page.getByLabel("Timeline").locator("visible=true").fill(String(tick));
  await eventually(async () => (await runOf(page)).tick, tick);
}

export async function stepTimes(page: Page, times: number) {
  const { tick } = await runOf(page);
  for (let step = 0; step < times; step++) await button(page, "Step").click();
  await eventually(async () => (await runOf(page)).tick, tick + times);
}

export async function askWhatIf(page: Page, override: string) {
  if (await page.locator(".xray").count() === 0) await button(page, "X-ray").click();
  await button(page, "Try").click();
  await page.getByLabel("What if?").selectOption(override);
  await button(page, "Replay without it").click();
  await page.locator(".what-if").waitFor();
}

export async function handInOf(page: Page): Promise<Record<string, string>> {
  const download = button(page, "Download my hand-in");
  if (await download.isDisabled()) return {};
  await page.getByLabel("Your name").fill("Ada");
  return JSON.parse(await downloadOf(page, () => download.click())).work;
}

/** As if the box on the Teach screen were ticked. Call it before the page is opened. */
export function showTeachersButtons(page: Page) {
  return page.addInitScript(() => {
    if (self !== top || location.protocol === "about:") return;
    localStorage.setItem("heirloom:teacher's tools", JSON.stringify({ version: 1, value: true }));
  });
}
