import type { Page } from "playwright-core";

export async function editorReady(page: Page) {
  await page.locator(".editor[data-ready=true]").waitFor();
}

/** Puts code in the editor as a paste would, in place of what is there. */
export async function paste(page: Page, source: string) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(source);
}

/** Waits for the compiler too. Until then the page still shows the run before this one. */
export async function pressRun(page: Page) {
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.waitForFunction(() => !document.querySelector(".editor-controls [aria-busy=true]"));
}

export async function codeIn(page: Page) {
  await page.locator(".cm-line").first().waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}
