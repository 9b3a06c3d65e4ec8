import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { strToU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { denoTest, inTempFolder } from "../../support/heirloom.ts";
import { assertAccessible } from "../harness.ts";
import { button } from "../pages.ts";
import { answer, chooseBytes, downloadedZip, openFile, startBlank } from "../project_page.ts";
import { codeIn, editorReady, paste, pressRun } from "../workshop_page.ts";

export const PICTURE =
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="console.error(1)">
<script>console.error("A picture's script ran.")</script><circle cx="4" cy="4" r="4"/></svg>`;

export const PETS = {
  "cat.ts": `export class Cat {\n  purr(): void {}\n}\n`,
  "main.ts": `import { Cat } from "./cat.ts";\n\nnew Cat().purr();\n`,
  "Cat.svg": PICTURE,
};

/** Puts new code in place of the first "To do" of a file. */
async function fillIn(page: Page, path: string, code: string) {
  await openFile(page, path);
  await paste(page, (await codeIn(page)).replace(/\/\/ To do\.\n.*/, code));
}

export async function buildFromBlankToZip(page: Page) {
  await startBlank(page, "Zoo");
  await button(page, "Diagram").click();
  const draw = async (label: string, answers: Parameters<typeof answer>[1]) => {
    await button(page, label).click();
    await answer(page, answers);
  };
  await draw("Class", { name: "Animal", form: "abstract class" });
  await draw("Class", { name: "Cat", parent: "Animal" });
  await draw("Class", { name: "Dog" });
  await draw("Choose its parent", { parent: "Animal" });
  await page.locator("[data-class=Animal]").click();
  await draw("Add a method", { name: "sound", type: "string", abstract: true });
  await draw("Add a method", { name: "greet", type: "string" });
  await button(page, "Keep as my design").click();
  await page.getByText("The code follows your design.").waitFor();
  await assertAccessible(page);

  await fillIn(page, "animal.ts", `return this.sound() + "!";`);
  await fillIn(page, "cat.ts", `return "Miaow";`);
  await fillIn(page, "dog.ts", `return "Miaow";\n  }\n\n  fetch(): void {`);
  await page.getByText("Dog has gained +fetch(): void").waitFor();
  await draw("New file", { name: "tests/dog_test" });
  await paste(page, `Deno.test("a dog barks", () => assertEquals(new Dog().greet(), "Woof!"));\n`);
  await button(page, "Tests").click();
  await pressRun(page);
  await page.getByText("1 passed, 1 failed").waitFor();
  assertStringIncludes(await codeIn(page), `import { Dog } from "../dog.ts";`);
  await button(page, "X-ray “a dog barks”").click();
  const xray = page.getByLabel("The X-ray of a test");
  const call = await xray.getByRole("option", { name: /Dog\.sound/ }).getAttribute("value");
  await xray.getByLabel("Go to a call").selectOption(call);
  await xray.getByText(`return "Miaow";`).first().waitFor();
  await button(page, "All tests").click();
  await openFile(page, "dog.ts");
  await paste(page, (await codeIn(page)).replace("Miaow", "Woof"));
  await pressRun(page);
  await page.getByText("2 passed, 0 failed").waitFor();

  await chooseBytes(page, "Add pictures or other files", "Dog.svg", strToU8(PICTURE));
  await page.getByAltText("Dog.svg").evaluate((it: HTMLImageElement) => it.decode());
  const zip = await downloadedZip(page);
  await inTempFolder(async (folder) => {
    const { writeFiles } = await import("../../../src/build/projects/project_folder.ts");
    writeFiles(folder, unzipSync(zip));
    const { code, out } = await denoTest(`${folder}/Zoo`);
    assert(code === 0 && out.includes("2 passed"), out);
  });
  await page.getByRole("link", { name: "Projects" }).click();
  await button(page, "Delete Zoo").click();
  await chooseBytes(page, "Open a zip", "Zoo.zip", zip);
  await editorReady(page);
  assertEquals(unzipSync(await downloadedZip(page)), unzipSync(zip));
}
