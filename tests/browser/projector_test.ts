import { assertEquals } from "@std/assert";
import { codeOf, predictionOf } from "../../src/course/lesson.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { LESSON_TEXTS } from "../course/lesson_texts.ts";
import { testOnProjectors } from "./checks/projectors.ts";
import { assertAccessible, browserTest } from "./harness.ts";
import { button, eventually, showTeachersButtons } from "./pages.ts";

const LESSONS = Object.entries(LESSON_TEXTS).map(([file, text]) => readLesson(text, file));

const SUPER = LESSONS.find(({ slug }) => slug === "04-super")!;

testOnProjectors(SUPER);

browserTest("nothing is revealed behind a blank, and the notes say what the class sees", {
  webgl: false,
}, async ({ page, open }) => {
  await showTeachersButtons(page);
  const address = `lessons/04-super/${SUPER.steps.findIndex(predictionOf) + 1}`;
  await open(address);
  const [notes] = await Promise.all([
    page.waitForEvent("popup"),
    button(page, "Teacher's notes, in a second window").click(),
  ]);
  const [blank, closed] = [/screen is blank/, /lesson is closed/].map((it) => notes.getByText(it));
  await button(page, "Present").click();
  await button(page, "Reveal").focus();
  const waysOn = [
    () => page.keyboard.press("PageDown"),
    () => page.keyboard.press("PageUp"),
    () => button(notes, "Next").click(),
  ];
  for (const goOn of waysOn) {
    await page.keyboard.press("b");
    await blank.waitFor();
    await page.keyboard.press("Enter");
    await goOn();
    await blank.waitFor({ state: "detached" });
    assertEquals(await page.locator(".blank, .option.right").count(), 0);
    assertEquals(page.url().split("#/")[1], address);
  }
  await button(notes, "Blank").click();
  await blank.waitFor();
  await assertAccessible(notes);
  await open("lessons");
  await closed.waitFor();
  assertEquals([await blank.count(), await button(notes, "Next").isDisabled()], [0, true]);
  await open(address);
  await closed.waitFor({ state: "detached" });
  await page.close();
  await closed.waitFor();
});

browserTest("a reload shows the class neither the presenter's own answer nor what a blank hides", {
  webgl: false,
}, async ({ page, open }) => {
  await showTeachersButtons(page);
  const number = SUPER.steps.findIndex(predictionOf) + 1;
  const [answer, blank] = [page.locator(".option.right"), page.locator(".blank")];
  await open(`lessons/04-super/${number}`);
  await page.locator("label.option").first().click();
  await button(page, "Run it and see").click();
  await answer.waitFor();
  await open(`lessons/04-super/${number - 1}`);
  await button(page, "Present").click();
  await open(`lessons/04-super/${number}`);
  await button(page, "Reveal").waitFor();
  await page.reload();
  await button(page, "Reveal").waitFor();
  await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  await page.keyboard.press("f");
  await page.locator(".presenting:fullscreen").waitFor();
  assertEquals(await answer.count(), 0);
  await page.keyboard.press(".");
  await blank.waitFor();
  await page.reload();
  await blank.click();
  await open("lessons");
  await page.locator(".lesson-card").first().waitFor();
  await page.goBack();
  await answer.waitFor();
  await page.reload();
  await answer.waitFor();
});

browserTest(
  "a presenter types where they click in an editor, and the clicker still turns the page",
  {
    webgl: false,
  },
  async ({ page, open }) => {
    await showTeachersButtons(page);
    const index = SUPER.steps.findIndex((step) => codeOf(step, "ts", "change"));
    await open(`lessons/04-super/${index + 1}`);
    await button(page, "Present").click();
    await page.locator(".cm-line", { hasText: "// here" }).click();
    await page.keyboard.type(" b");
    await page.getByText("// here b").waitFor();
    await page.keyboard.press("PageDown");
    await page.getByRole("heading", { name: SUPER.steps[index + 1].title }).waitFor();
  },
);

browserTest(
  "F restores a lost full screen, the notes can blank, and the clicker reaches the next lesson",
  { webgl: false },
  async ({ page, open }) => {
    await showTeachersButtons(page);
    await open("lessons/04-super/1");
    await page.locator(".lesson-steps li a").last().click();
    const [notes] = await Promise.all([
      page.waitForEvent("popup"),
      button(page, "Teacher's notes, in a second window").click(),
    ]);
    const isFull = () => page.evaluate(() => document.fullscreenElement !== null);
    await button(page, "Present").click();
    await eventually(isFull, true);
    await page.evaluate(() =>
      document.exitFullscreen().then(() => new Promise(requestAnimationFrame))
    );
    await page.keyboard.press("f");
    await eventually(isFull, true);
    await eventually(() => button(notes, "Blank").isEnabled(), true);
    await notes.keyboard.press(".");
    await page.locator(".blank").waitFor();
    await notes.keyboard.press("PageDown");
    await page.locator(".blank").waitFor({ state: "detached" });
    await notes.keyboard.press("PageDown");
    await page.waitForURL(/05-constructors\/1$/);
    await notes.getByRole("heading", { name: "Constructors" }).first().waitFor();
    assertEquals(await page.locator(".presenting").count(), 1);
  },
);
