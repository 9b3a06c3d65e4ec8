// What goes differently from the plan in a real lesson.
import { assert, assertEquals } from "@std/assert";
import { startClass } from "../support/class_server.ts";
import {
  A_PHONE,
  barsOn,
  button,
  click,
  codeOn,
  computersBeside,
  join,
  joinAndFetchApp,
  LESSON,
  openWindow,
  present,
  PROJECTOR,
  sees,
  showsAnswer,
  untilAt,
  voteAndWait,
} from "./class_page.ts";
import { assertAccessible, browserTest } from "./harness.ts";
import { eventually } from "./pages.ts";

browserTest("no slip of the teacher's gives an answer away, or closes a vote for good", {
  webgl: false,
}, async ({ page }) => {
  await using server = await startClass();
  using computers = computersBeside(page);
  const teacher = await computers.open(server.teacherLink, PROJECTOR);
  const code = await codeOn(teacher);
  // The teacher has answered the question while preparing.
  await teacher.goto(`${server.url}#/${LESSON}/3`);
  await teacher.getByText("Only Creature's").click();
  await button(teacher, "Run it and see").click();
  await teacher.goto(`${server.url}#/class`);
  const ada = await computers.open(server.url, A_PHONE);
  await joinAndFetchApp(ada, "Ada", code);
  await present(teacher);
  await untilAt(ada, `${LESSON}/1`);

  // A question that the teacher has skipped still waits for the class.
  await teacher.getByRole("link", { name: /^4\. / }).click();
  await untilAt(ada, `${LESSON}/4`);
  await button(ada, "Back").click();
  await sees(ada, "The class will vote on this");

  await teacher.keyboard.press("PageUp");
  await sees(teacher, "0 of 1 have voted");
  await click(teacher);
  await sees(ada, "The vote is closed");
  await teacher.keyboard.press("PageUp");
  await voteAndWait(ada, "A");
  await teacher.keyboard.press("Escape");
  await teacher.locator(":root:not(.presenting)").waitFor();
  await sees(teacher, "1 of 1 have voted");
  assert(!await showsAnswer(teacher));
  await teacher.keyboard.press("f");

  const notes = await openWindow(teacher, /Teacher's notes/);
  await sees(notes, "1 of 1 have voted");
  await button(notes, "Let them work alone").click();
  await button(ada, "Run it and see").waitFor();
  await teacher.getByRole("link", { name: /^5\. / }).click();
  await sees(teacher, "They are working alone");
  await button(teacher, "Lead them again").click();
  await untilAt(ada, `${LESSON}/5`);

  // The notes window drives a practice question too, and then goes back to the lesson.
  await button(teacher, "Ask a practice question").click();
  await teacher.getByLabel("Topic").selectOption("overriding");
  await button(teacher, "Ask this one").click();
  await sees(notes, "The answer is:");
  // Until Ada has followed, her page has the open vote of step 5.
  await ada.locator(".practice-question").waitFor();
  await voteAndWait(ada, "A");
  await assertAccessible(notes);
  await button(notes, "Next").click();
  assertEquals((await barsOn(teacher))[0], "A 1");
  for (const words of ["Second vote. 0 of 1", /The right answer/]) {
    await button(notes, "Next").click();
    await sees(teacher, words);
  }
  await button(notes, "Next").click();
  await untilAt(ada, `${LESSON}/5`);

  // With the server gone, Ada is shown the way to go on by herself.
  await server.stop();
  await ada.getByRole("link", { name: "leave it" }).waitFor();
  await ada.getByRole("link", { name: "leave it" }).click();
  await button(ada, "Leave the class").click();
  await ada.goBack();
  await button(ada, "Run it and see").waitFor();

  // The next person at her phone is not offered her name, and is told whose work is there.
  await ada.getByRole("link", { name: "Join the class" }).click();
  assertEquals(await ada.getByLabel("Your name").inputValue(), "");
  await ada.getByLabel("Your name").fill("Bo");
  await sees(ada, "The work in this browser is under the name Ada");
  await assertAccessible(ada);
});

browserTest("a scene that has been played shows nothing of it once the class is to vote", {
  webgl: false,
}, async ({ page }) => {
  const clue = "The lookup starts again from Yellow";
  await using server = await startClass();
  using computers = computersBeside(page);
  const teacher = await computers.open(server.teacherLink, PROJECTOR);
  const code = await codeOn(teacher);
  const ada = await computers.open(server.url);
  await join(ada, "Ada", code);
  await sees(teacher, "1 student in the class");
  await ada.goto(`${server.url}#/${LESSON}/3`);
  await ada.getByText("Only Creature's").click();
  await button(ada, "Run it and see").click();
  await sees(ada, clue);

  await present(teacher);
  await sees(ada, "The class will vote on this");
  await ada.getByText(clue).waitFor({ state: "detached" });
  await teacher.getByRole("link", { name: "3. Two methods" }).click();
  await button(teacher, "Reveal").click();
  await sees(ada, clue);
});

browserTest("a student's notes window does not follow them into the lesson that is being taught", {
  webgl: false,
}, async ({ page }) => {
  const withheld = "This page waits until the lesson is over";
  await using server = await startClass();
  using computers = computersBeside(page);
  const teacher = await computers.open(server.teacherLink, PROJECTOR);
  const ada = await computers.open(server.url);
  await join(ada, "Ada", await codeOn(teacher));
  await present(teacher);
  await untilAt(ada, `${LESSON}/1`);
  for (const part of ["handout", "notes"]) {
    await ada.goto(`${server.url}#/${LESSON}/${part}`);
    await sees(ada, withheld);
    await ada.goto(`${server.url}#/lessons/01-objects/1`);
    await ada.locator(".lesson").waitFor();
  }
  await ada.keyboard.press("f");
  const notes = await openWindow(ada, /Teacher's notes/);
  await sees(notes, "Step 1 of");
  await ada.goto(`${server.url}#/${LESSON}/3`);
  await sees(notes, new RegExp(`${withheld}|Step 3 of`));
  assert(!await showsAnswer(notes));
});

browserTest(
  "where an answer is typed, hands are counted once it is revealed",
  { webgl: false, ...PROJECTOR },
  async ({ page, open }) => {
    await open("class/question?misconception=both-versions-run&level=2&language=typescript&seed=5");
    await page.locator("[data-kind=typed]").waitFor();
    await page.keyboard.press("f");
    assertEquals(await button(page, "Show of hands").count(), 0);
    await click(page);
    await button(page, "Show of hands").click();
    for (const [at, count] of [5, 20, 18, 7].entries()) {
      await page.locator("dialog input").nth(at).fill(String(count));
    }
    await assertAccessible(page);
    await button(page, "Count them").click();
    const [right, others] = await barsOn(page);
    assertEquals([right.split("✓")[1], others], [" 5 18", "Other answers ✗ 20 7"]);
  },
);

browserTest(
  "a long program is all on the projector",
  { webgl: false, ...PROJECTOR },
  async ({ page, open }) => {
    await open("class/question?misconception=declared-type-picks&level=3&language=java&seed=23");
    const lines = page.locator(".practice-question > .code .line");
    await lines.nth(35).waitFor();
    await page.keyboard.press("f");
    // The type is fitted again whenever the page changes size, so both are measured at one moment.
    const measure = () =>
      lines.last().evaluate((line, height) => {
        const { scrollHeight, clientHeight } = line.closest(".presenting .practice-question") ?? {};
        return {
          fits: scrollHeight! <= clientHeight! + 1,
          showsLastLine: line.getBoundingClientRect().bottom < height,
        };
      }, PROJECTOR.viewport.height);
    await eventually(measure, { fits: true, showsLastLine: true });
  },
);
