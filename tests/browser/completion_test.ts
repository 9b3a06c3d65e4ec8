import { assertEquals } from "@std/assert";
import { browserTest } from "./harness.ts";
import { openFile, openZipOf } from "./project_page.ts";
import { codeIn, paste } from "./workshop_page.ts";

/** What the test adds to the page. */
interface Holder {
  release?(): Promise<unknown>;
}

browserTest("completions that arrive after a file of plain text is opened do no harm", {
  webgl: false,
}, async ({ page, open }) => {
  await open("projects");
  await openZipOf(page, { "main.ts": "", "README.md": "Hello" });
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message: unknown) {
      const send = () => postMessage.call(this, message);
      if (!JSON.stringify(message).includes("suggest")) return send();
      (globalThis as Holder).release = () =>
        new Promise((resolve) => {
          this.addEventListener("message", () => setTimeout(resolve, 1_000));
          send();
        });
    };
  });
  await paste(page, "conso");
  await page.waitForFunction(() => (globalThis as Holder).release !== undefined);
  await openFile(page, "README.md");
  await page.evaluate(() => (globalThis as Holder).release!());
  assertEquals(await codeIn(page), "Hello");
  assertEquals(await page.locator(".cm-tooltip-autocomplete").count(), 0);
});
