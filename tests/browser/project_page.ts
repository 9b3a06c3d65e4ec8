import type { Page } from "playwright-core";
import { Buffer } from "node:buffer";
import { button } from "./pages.ts";
import { editorReady } from "./workshop_page.ts";

/** Fills in the open dialog's boxes by their labels, submits it, and waits for it to close. */
export async function answer(page: Page, answers: Record<string, string | true>) {
  const dialog = page.locator("dialog");
  for (const [name, value] of Object.entries(answers)) {
    const box = dialog.locator(`[name="${name}"]`);
    if (value === true) await box.check();
    else if (await box.evaluate((it) => it.tagName === "SELECT")) await box.selectOption(value);
    else await box.fill(value);
  }
  await dialog.locator("[type=submit]").click();
  await dialog.waitFor({ state: "detached" });
}

export async function startBlank(page: Page, name: string) {
  await button(page, /^Blank/).click();
  await answer(page, { name });
  await editorReady(page);
}

export async function openFile(page: Page, path: string) {
  await page.locator(`.file-tree button[title="${path}"]`).click();
}

export function pathsIn(page: Page) {
  return page.locator(".file-tree li button").evaluateAll((all) =>
    all.map((it) => it.getAttribute("title"))
  );
}

export async function chooseBytes(page: Page, label: string, name: string, bytes: Uint8Array) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, label).click(),
  ]);
  await chooser.setFiles({
    name,
    mimeType: "application/octet-stream",
    buffer: Buffer.from(bytes),
  });
}

/** Opens these files as a project, from the list of projects. */
export async function openZipOf(page: Page, files: Record<string, string>) {
  const { zipProject } = await import("../../src/formats/project/zip.ts");
  await chooseBytes(page, "Open a zip", "given.zip", zipProject({ name: "Given", files }, {}));
  await editorReady(page);
}

export async function downloadedZip(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download as a zip").click(),
  ]);
  return await Deno.readFile(await download.path());
}
