import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import { handInFrom } from "../../src/formats/hand_in.ts";
import { makeQuestion } from "../../src/practice/make_question.ts";
import { Listing } from "../../src/practice/model/listing.ts";
import { partingOf } from "../../src/practice/parting.ts";
import type { Question } from "../../src/practice/question.ts";
import { misconceptionNamed } from "../../src/practice/topics/mod.ts";
import { assertAccessible, browserTest, PHONE } from "./harness.ts";
import { answerAnyhow } from "./practice_page.ts";

const target = misconceptionNamed("subclass-is-built-first")!;

async function firstLevelQuestionOn(page: Page) {
  const seed = Number(await page.locator(".practice-question").getAttribute("data-seed"));
  return makeQuestion({ target, level: 1, language: "typescript", seed });
}

async function answerByKeyboard(page: Page, { options, pieces }: Question, text: string) {
  if (options) {
    await page.getByRole("radio").nth(options.findIndex((it) => it.text === text)).press("Space");
  } else if (pieces) {
    for (const name of text.split("\n")) {
      await page.locator(".line-pool").getByRole("button", { name, exact: true }).first().press(
        "Enter",
      );
    }
  } else await page.getByRole("textbox").pressSequentially(text);
  await page.getByRole("button", { name: "Check my answer" }).press("Enter");
}

browserTest("a wrong belief is named, shown in the X-ray, asked again and handed in", {
  webgl: false,
}, async ({ page, open }) => {
  await open("practice/constructors");
  let question = await firstLevelQuestionOn(page);
  await answerByKeyboard(page, question, question.wrongAnswers[0].text);
  await page.getByText(`Your answer fits this wrong belief: “${target.belief}”`).waitFor();
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await page.locator(".practice-feedback").waitFor({ state: "detached" });
  question = await firstLevelQuestionOn(page);
  await answerByKeyboard(page, question, question.wrongAnswers[0].text);
  await page.getByText("More than one of your answers fits").waitFor();
  await page.getByRole("button", { name: "Show me" }).click();
  const line = new Listing(question.model, "typescript").lineOf(
    partingOf(question.model, target)!.part,
  );
  await page.locator(`.steps .running[data-number="${line}"]`).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: /^Lesson:/ }).click();
  await page.getByRole("heading", { name: target.taughtIn[1] }).waitFor();
  await open("workshop/exercises");
  await page.locator(".hand-in input").fill("Ada");
  const saved = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download my hand-in" }).click();
  const { practice } = handInFrom(await Deno.readTextFile(await (await saved).path()));
  assertEquals(practice?.beliefs[target.id].shown, 2);
});

browserTest("a lesson ends with three questions, which fit a phone", {
  webgl: false,
  viewport: PHONE,
}, async ({ page, open }) => {
  await open("lessons/03-overriding/1");
  await page.locator(".lesson-steps ol a").last().click();
  await page.getByRole("link", { name: "Practise", exact: true }).click();
  await page.getByLabel("Language").selectOption("java");
  await page.getByText("String[]").waitFor();
  for (let asked = 0; asked < 3; asked++) {
    await answerAnyhow(page);
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    await page.getByRole("button", { name: "Next question" }).click();
  }
  await page.getByText("You have finished this lesson's questions").waitFor();
});

browserTest(
  "a teacher swaps one question, and the test survives a reload",
  { webgl: false },
  async ({ page, open }) => {
    await open("practice/test?count=4");
    await page.waitForURL(/seed=/);
    const shown = () => page.locator(".card.paper").allInnerTexts();
    const before = await shown();
    await page.getByRole("button", { name: "Swap question 2" }).click();
    await page.waitForURL(/swaps=/);
    await page.reload();
    await page.locator(".card.paper").first().waitFor();
    assertEquals((await shown()).map((text, at) => text === before[at]), [true, false, true, true]);

    // The browser's own parsers read the export, as a course site would.
    const saved = page.waitForEvent("download");
    await page.getByRole("button", { name: "Moodle XML" }).click();
    const exported = await page.evaluate((xml) => {
      const parser = new DOMParser();
      return [...parser.parseFromString(xml, "text/xml").querySelectorAll("questiontext")]
        .map((it) =>
          parser.parseFromString(it.textContent!, "text/html").querySelector("pre")!.textContent
        );
    }, await Deno.readTextFile(await (await saved).path()));
    assertEquals(exported, await page.locator(".card .paper-columns > pre").allTextContents());
  },
);
