import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { predictionOf } from "../../src/course/lesson.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { LESSON_TEXTS } from "../course/lesson_texts.ts";
import { EXAMPLE_LESSON } from "../support/example_lesson.ts";
import { inTempFolder, withServer } from "../support/heirloom.ts";
import { testEveryStep } from "./checks/lesson_steps.ts";
import { assertAccessible, browserTest, untilTick } from "./harness.ts";
import { showTeachersButtons } from "./pages.ts";

const LESSONS = Object.entries(LESSON_TEXTS).map(([file, text]) => readLesson(text, file));
const OVERRIDING = LESSONS.find(({ slug }) => slug === "03-overriding")!;
const FIRST_PREDICTION = OVERRIDING.steps.findIndex(predictionOf) + 1;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

testEveryStep(OVERRIDING);

browserTest(
  "a prediction waits for an answer, explains it, and is remembered until the lesson starts afresh",
  {},
  async ({ page, open }) => {
    await open(`lessons/03-overriding/${FIRST_PREDICTION}`);
    await page.locator(".stage canvas").waitFor();
    assert(await button(page, "Run it and see").isDisabled());
    assertEquals(await button(page, "Play").count(), 0);
    await assertAccessible(page);
    const { options } = predictionOf(OVERRIDING.steps[FIRST_PREDICTION - 1])!;
    await page.locator("label.option").nth(options.findIndex(({ isRight }) => !isRight)).click();
    await button(page, "Run it and see").click();
    await page.locator(".option.wrong[open]").waitFor();
    await untilTick(page, 1);
    await page.locator(".call-list [aria-current]", { hasText: "Yellow.move" }).waitFor();
    await assertAccessible(page);
    await page.locator(".lesson-text .term").first().click();
    await page.getByRole("dialog").waitFor();
    await page.reload();
    await page.getByText("Not quite.").waitFor();
    await open("lessons");
    const card = page.locator("[data-lesson='03-overriding']");
    assertStringIncludes(await card.innerText(), "1 of");
    page.once("dialog", (dialog) => dialog.accept());
    await card.getByRole("button", { name: "Start afresh" }).click();
    await card.getByText("0 of").waitFor();
  },
);

browserTest("the list leads from lessons through an assignment to a game of one's own", {
  webgl: false,
}, async ({ page, open }) => {
  await open("lessons");
  const path = page.getByRole("navigation", { name: "The course" });
  await path.getByRole("button", { name: "Make a game of your own" }).click();
  assertEquals(await page.locator("h2:focus").innerText(), "Make a game of your own");
  const titles = await page.locator(".lesson-card h3").allInnerTexts();
  assertEquals(titles.slice(-5), [
    "16. Testing a hierarchy",
    "The Magic Forest",
    "ShadowLife",
    "Lawn defense",
    "17. A game of your own",
  ]);
  await assertAccessible(page);
  await page.locator(".lesson-card").getByRole("link", { name: "The Magic Forest" }).click();
  await page.waitForURL(/assignments\/project-forest\/1$/);
  for (
    const [slug, label, address] of [
      [LESSONS.at(-3)!.slug, "Next lesson", `lessons/${LESSONS.at(-2)!.slug}/1`],
      [LESSONS.at(-2)!.slug, "Assignments", "assignments"],
      [LESSONS.at(-1)!.slug, "All lessons", "lessons"],
    ]
  ) {
    await open(`lessons/${slug}/1`);
    const steps = page.getByRole("navigation", { name: "Steps" });
    await steps.getByRole("listitem").last().getByRole("link").click();
    await steps.getByRole("link", { name: label, exact: true }).click();
    await page.waitForURL(({ hash }) => hash === `#/${address}`);
  }
});

browserTest("a presenter drives the lesson by clicker, with the notes window in step", {
  webgl: false,
}, async ({ page, open }) => {
  await showTeachersButtons(page);
  await open(`lessons/03-overriding/${FIRST_PREDICTION - 1}`);
  const [notes] = await Promise.all([
    page.waitForEvent("popup"),
    page.getByRole("button", { name: /Teacher's notes/ }).click(),
  ]);
  await button(page, "Present").click();
  await page.locator("html.presenting").waitFor();
  await page.keyboard.press("PageDown");
  await notes.getByText("Hidden from the class").waitFor();
  await notes.getByText(`Next: ${OVERRIDING.steps[FIRST_PREDICTION].title}`).waitFor();
  await notes.getByRole("timer").filter({ hasNotText: "0:00" }).waitFor();
  await assertAccessible(notes);
  assertEquals(await page.locator(".option.right").count(), 0);
  await button(notes, "Next").click();
  await page.locator(".option.right").waitFor();
  await assertAccessible(page);
  await page.keyboard.press("b");
  await page.locator(".blank").waitFor();
  await page.keyboard.press("b");
  await button(page, "Share this step").click();
  await page.getByRole("dialog", { name: "Only this computer can open this address" }).waitFor();
});

browserTest("at an address that a class can reach, sharing gives a QR code and the step's link", {
  webgl: false,
}, async ({ page, url }) => {
  await showTeachersButtons(page);
  // The name is answered here from our own server, and never looked up.
  await page.route("http://school.test/**", async (route) => {
    await route.fulfill({
      response: await route.fetch({
        url: route.request().url().replace("http://school.test/", url),
      }),
    });
  });
  await page.goto("http://school.test/#/lessons/03-overriding/2");
  await button(page, "Share this step").click();
  await page.getByAltText(/QR code/).waitFor();
  assertEquals(
    await page.locator(".share-address").innerText(),
    "http://school.test/#/lessons/03-overriding/2",
  );
});

browserTest(
  "a handout prints with pictures, and with answers only when asked",
  {},
  async ({ page, open }) => {
    await open("lessons/03-overriding/handout?all=1");
    await page.locator("button:enabled", { hasText: "Print" }).waitFor({ timeout: 90_000 });
    const pictures = () =>
      page.locator(".handout-pictures img").evaluateAll((all) =>
        all.map((it) => (it as HTMLImageElement).src)
      );
    const plain = await pictures();
    assert(
      new Set(plain).size >= OVERRIDING.steps.length && plain.every((url) => url.length > 5_000),
    );
    assert(!(await page.locator(".handout").innerText()).includes("☑"));
    await page.getByLabel("With answers").click();
    await page.getByText("☑").first().waitFor();
    assert((await pictures()).length > plain.length);
    await assertAccessible(page);
    assert((await page.pdf()).length > 50_000);
  },
);

browserTest("a teacher's lesson saved on Windows joins the course, and reloads on save", {
  webgl: false,
}, ({ page }) =>
  inTempFolder((folder) => {
    const save = (text: string) =>
      Deno.writeTextFileSync(`${folder}/13-yellows.md`, "\uFEFF" + text.replaceAll("\n", "\r\n"));
    save(EXAMPLE_LESSON);
    return withServer(["--lessons", folder], async (url) => {
      await page.goto(`${url}#/lessons/13-yellows/1`);
      await untilTick(page, 1);
      assertEquals(await page.getByRole("alert").count(), 0);
      const html = `<img src=x onerror="document.title = 'ran'">`;
      save(
        EXAMPLE_LESSON.replace("A Yellow tries", `${html} It tries`).replace(
          "is at 1, 2",
          "is at 9, 9",
        ),
      );
      await page.getByText(html).waitFor({ timeout: 60_000 });
      await page.getByRole("alert").filter({
        hasText: /13-yellows.md:\d+: Expected "Yellow is at 9, 9"/,
      }).waitFor();
      await page.keyboard.press("f");
      await page.getByRole("alert").filter({ hasText: "13-yellows.md" }).waitFor({
        state: "detached",
      });
      await page.goto("about:blank");
    });
  }));
