import type { Locator, Page } from "playwright-core";
import { Buffer } from "node:buffer";
import type { SceneHost } from "../../src/app/world/stage.tsx";
import { button } from "./pages.ts";
import { editorReady, paste } from "./workshop_page.ts";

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

export async function chooseFromMenu(page: Page, label: string) {
  await button(page, "More actions").click();
  await page.locator("[role^=menuitem]", { hasText: label }).click();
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

/** Pastes each text into its file, which is made first if need be. */
export async function write(page: Page, files: Record<string, string>) {
  for (const [path, text] of Object.entries(files)) {
    if ((await pathsIn(page)).includes(path)) await openFile(page, path);
    else await button(page, "New file").click().then(() => answer(page, { name: path }));
    await paste(page, text);
  }
}

export async function chooseBytes(
  page: Page,
  opener: string | Locator,
  name: string,
  bytes: Uint8Array,
) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    (typeof opener === "string" ? button(page, opener) : opener).click(),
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
  await chooseBytes(
    page,
    "Open a zip",
    "given.zip",
    await zipProject({ name: "Given", files }, {}),
  );
  await editorReady(page);
}

export async function downloadedZip(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    chooseFromMenu(page, "Download as a zip"),
  ]);
  return await Deno.readFile(await download.path());
}

/** The row of a class or a background under Pictures. */
export const pictureRow = (page: Page, name: string) =>
  page.getByRole("listitem", { name, exact: true });

/** Opens Pictures, and draws one that is all of a colour. */
export async function drawPlain(page: Page, name: string, colour: string) {
  await button(page, "Pictures").click();
  await pictureRow(page, name).getByRole("button", { name: /Draw|Edit/ }).click();
  await page.getByRole("radio", { name: colour, exact: true }).click();
  await button(page, "Fill").click();
  await page.locator(".pixel-grid").click();
  await button(page, "Done").click();
}

/** The colour on screen at the first actor of a class, or at a square, such as `#ff8fc4`. */
export function colourAt(page: Page, what: string | { x: number; y: number }) {
  return page.locator(".stage-canvas").evaluate(async ({ scene }: SceneHost, what) => {
    const image = Object.assign(new Image(), { src: await scene!.photograph() });
    await image.decode();
    const place = typeof what === "string"
      ? scene!.cast.all.find(({ view }) => view.kind === what)!.picture.getCenter()
      : scene!.toScene(what);
    const { x, y } = scene!.lens.pagePoint(place);
    const box = scene!.game.canvas.getBoundingClientRect();
    const pen = new OffscreenCanvas(1, 1).getContext("2d")!;
    pen.drawImage(image, Math.round(box.x - x), Math.round(box.y - y), box.width, box.height);
    const levels = [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
    return `#${levels.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
  }, what);
}
