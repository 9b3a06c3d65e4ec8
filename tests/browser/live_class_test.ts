import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { flakyNetwork, startClass } from "../support/class_server.ts";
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
  untilAppIsFetched,
  untilAt,
  vote,
  voteAndWait,
} from "./class_page.ts";
import { assertAccessible, browserTest } from "./harness.ts";
import { eventually } from "./pages.ts";
import { codeIn, editorReady, paste, pressRun } from "./workshop_page.ts";

const MARKUP = "<img src=x onerror=alert(1)> Bo";
const SOLUTION = "class LazyRed extends Red {\n  protected override move(): void {}\n}";

browserTest("lesson 3 is taught to three students, through two votes, an exercise and a hand-in", {
  webgl: false,
}, async ({ page }) => {
  await using server = await startClass();
  using wifi = flakyNetwork(server.port);
  using computers = computersBeside(page);
  const teacher = await computers.open(server.teacherLink, PROJECTOR);
  const code = await codeOn(teacher);
  const key = new URL(server.teacherLink).searchParams.get("key")!;
  assert(!(teacher.url() + await teacher.content()).includes(key));
  await assertAccessible(teacher);

  // The first Ada answered the question at home, so her browser has the answer.
  const ada = await computers.open(`${server.url}#/${LESSON}/3`, PROJECTOR);
  await ada.getByText("Only Creature's").click();
  await button(ada, "Run it and see").click();
  await ada.getByRole("link", { name: "Join the class" }).click();
  await join(ada, "Ada", "XXXXXX");
  await sees(ada, "That is not the code");
  await assertAccessible(ada);
  await join(ada, "Ada", code.toLowerCase());
  const bo = await computers.open(server.url);
  await join(bo, MARKUP, code);
  const phone = await computers.open(`${wifi.url}#/class?code=${code.replace(" ", "")}`, A_PHONE);
  await sees(phone, "What your teacher sees");
  await joinAndFetchApp(phone, "Ada");
  await sees(teacher, "3 students in the class");
  const students = [ada, bo, phone];
  const allAt = (step: number) =>
    Promise.all(students.map((it) => untilAt(it, `${LESSON}/${step}`)));

  await present(teacher);
  await allAt(1);
  // Bo looks ahead, cannot answer there, and is not pulled back.
  await bo.getByRole("link", { name: /^5\. / }).click();
  await sees(bo, "The class will vote on this");
  await click(teacher);
  await untilAt(ada, `${LESSON}/2`);
  await click(teacher);
  await bo.getByRole("link", { name: "Go and vote" }).click();
  await allAt(3);

  await sees(teacher, "0 of 3 have voted");
  await voteAndWait(ada, "C");
  await voteAndWait(ada, "A");
  await voteAndWait(bo, "A");
  await sees(teacher, "2 of 3 have voted");
  wifi.setDown(true);
  await sees(phone, "Connecting to the class");
  await vote(phone, "B");
  await sees(phone, "It is not counted yet");
  wifi.setDown(false);
  await sees(phone, "Your vote for B is counted");
  await ada.reload();
  await sees(ada, "Your vote for A is counted");
  await teacher.reload();
  await sees(teacher, "3 of 3 have voted");
  assertEquals(await teacher.locator(".vote-bars").count(), 0);
  await assertAccessible(phone);

  await click(teacher);
  assertEquals(await barsOn(teacher), ["A 2", "B 1", "C 0"]);
  await sees(phone, "convince a neighbour");
  await click(teacher);
  await voteAndWait(ada, "B");
  await voteAndWait(bo, "A");
  await voteAndWait(phone, "B");
  await sees(teacher, "Second vote. 3 of 3");
  for (const screen of [teacher, ...students]) assert(!await showsAnswer(screen));
  await click(teacher);
  await sees(teacher, "The answer is B");
  assertEquals(await barsOn(teacher), ["A ✗ 2 1", "B ✓ 1 2", "C ✗ 0 0"]);
  await sees(ada, "You were right");
  await sees(bo, "Not quite");
  // This is when the vote is saved as an answer, and the phone will have nothing else to hand in.
  await phone.getByRole("link", { name: /^3\. .*\(done\)/ }).waitFor();
  await assertAccessible(teacher);

  await teacher.getByRole("link", { name: /^9\. Exercise/ }).click();
  await allAt(9);
  const notes = await openWindow(teacher, /Teacher's notes/);
  await editorReady(bo);
  await paste(bo, "// Bo wrote this.\nclass LazyRed extends Red {\n  override act(): void {}\n}");
  await pressRun(bo);
  await button(bo, /^Hint 1/).click();
  await button(bo, "Send my code").click();
  await sees(bo, "Your teacher has your code");
  await button(phone, "Ask for help").click();
  const rows = notes.locator(".room li");
  await rows.first().getByText("Asked for help").waitFor();
  await rows.nth(1).getByText("2 of 3 checks pass. Hints used: 1.").waitFor();
  await rows.nth(1).locator("summary").click();
  for (const words of [MARKUP, "step 9", "Stuck for", "Everything else that a Red does"]) {
    assertStringIncludes(await rows.nth(1).innerText(), words);
  }
  await assertAccessible(notes);
  await button(notes, "I have helped").click();
  await button(phone, "Ask for help").waitFor();

  await button(notes, "Read their code").click();
  await button(notes, "Show it on the projector").click();
  await teacher.locator("dialog .xray .object-parts").waitFor();
  const projected = await teacher.locator("body").innerText();
  assertStringIncludes(projected, "// … wrote this.");
  assert(!/\b(Ada|Bo)\b/.test(projected));
  await button(notes, "Take the code off the projector").click();
  await teacher.locator("dialog").waitFor({ state: "detached" });

  // The teacher moves on. Only the student who has not used the editor goes along.
  await editorReady(ada);
  await paste(ada, SOLUTION);
  await button(notes, "Next").click();
  await untilAt(phone, `${LESSON}/10`);
  await ada.getByRole("link", { name: "Go there" }).waitFor();
  assertEquals(await codeIn(ada), SOLUTION);
  await pressRun(ada);
  await sees(ada, "Solved!");

  for (const student of [ada, ada, bo]) await button(student, "Hand in").click();
  wifi.setDown(true);
  await button(phone, "Hand in").click();
  await sees(phone, "your hand-in will be sent");
  wifi.setDown(false);
  await sees(phone, "marking page has stored");
  await notes.getByText("Handed in").nth(2).waitFor();

  await notes.close();
  await teacher.goto(`${server.url}#/workshop/marking?view=gradebook`);
  await teacher.reload();
  await teacher.locator("[data-column=total]").first().waitFor();
  // Each of the three checks is worth a point. The Ada on the phone wrote no code.
  const totals = () =>
    teacher.locator(".gradebook tbody tr:has([data-column=total])").evaluateAll((rows) =>
      rows.map((row) =>
        ["th a", "[data-column=total]"].map((it) => row.querySelector(it)!.textContent).join(" ")
      ).sort()
    );
  await eventually(totals, [`${MARKUP} 2`, "Ada 3", "Ada –"]);
  await teacher.getByRole("link", { name: "What to teach again" }).click();
  await sees(teacher, "First vote: 1 of 3 right. Second vote: 2 of 3 right.");
});

browserTest(
  "a class goes on after the server is killed and started again",
  { webgl: false },
  async ({ page }) => {
    await using first = await startClass();
    using computers = computersBeside(page);
    const teacher = await computers.open(first.url, PROJECTOR);
    await untilAppIsFetched(teacher, () => teacher.goto(first.teacherLink));
    const code = await codeOn(teacher);
    const [ada, bo] = [await computers.open(first.url), await computers.open(first.url)];
    await Promise.all([
      joinAndFetchApp(ada, "Ada", code),
      joinAndFetchApp(bo, "Bo", code),
    ]);
    await sees(teacher, "2 students");
    await button(teacher, "Lock the class").click();
    await present(teacher);
    await teacher.getByRole("link", { name: /^3\. Two/ }).click();
    await voteAndWait(ada, "A");
    await sees(bo, "Decide by yourself, and vote");

    await first.stop();
    await sees(teacher, "The class server cannot be reached");
    await vote(bo, "B");
    // With the server gone, an exercise that Bo has never opened still compiles and is checked.
    await bo.getByRole("link", { name: /^9\. Exercise/ }).click();
    await editorReady(bo);
    await paste(bo, SOLUTION);
    await pressRun(bo);
    await sees(bo, "Solved!");
    await button(bo, "Hand in").click();
    // The teacher can go on to that exercise too.
    await teacher.getByRole("link", { name: /^9\. Exercise/ }).click();
    await editorReady(teacher);
    await teacher.getByRole("link", { name: /^3\. Two/ }).click();

    await using second = await startClass({ port: first.port });
    const opened = await teacher.context().newPage();
    const openLink = async () => {
      await opened.goto(second.teacherLink);
      assertEquals(await codeOn(opened), code);
      await opened.close();
    };
    // Bo's notice goes away by itself, so the wait for it begins before it can come.
    await Promise.all([sees(bo, "marking page has stored"), openLink()]);
    await sees(teacher, "2 of 2 have voted");
    // Ada's page said that her vote was counted all the time that the server was gone.
    await ada.locator(".class-bar[data-connected=true]").waitFor();
    await sees(ada, "Your vote for A is counted");
    await click(teacher);
    assertEquals(await barsOn(teacher), ["A 1", "B 1", "C 0"]);
    const late = await computers.open(second.url);
    await join(late, "Cy", code);
    await sees(late, "has locked this class");
  },
);

browserTest("a practice question is voted on, and a second screen removes a student", {
  webgl: false,
}, async ({ page }) => {
  await using server = await startClass();
  using computers = computersBeside(page);
  const teacher = await computers.open(server.teacherLink, PROJECTOR);
  const code = await codeOn(teacher);
  const [ada, bo] = [await computers.open(server.url, A_PHONE), await computers.open(server.url)];
  await join(ada, "Ada", code);
  await join(bo, "Bo", code);
  const room = await openWindow(teacher, /See the room/);
  await button(room, "Use a phone or tablet").click();
  await button(room, "Only I can see this screen").click();
  const tablet = await computers.open(
    (await room.locator(".share-address").textContent())!,
    A_PHONE,
  );
  await room.close();

  await teacher.getByRole("link", { name: "Ask a practice question" }).click();
  await teacher.getByLabel("Topic").selectOption("overriding");
  await assertAccessible(teacher);
  await button(teacher, "Ask this one").click();
  await voteAndWait(ada, "A");
  await voteAndWait(bo, "B");
  assertEquals(
    await ada.locator(".practice-question .code").innerText(),
    await teacher.locator(".practice-question .code").innerText(),
  );
  await sees(teacher, "2 of 2 have voted");
  await assertAccessible(tablet);
  await button(tablet, "Remove Bo").click();
  await sees(bo, "Your teacher has removed you");
  await sees(teacher, "1 of 1 have voted");
  await click(teacher);
  assertEquals((await barsOn(teacher)).slice(0, 2), ["A 1", "B 0"]);
  await sees(ada, "The vote is closed");
  assertEquals(await ada.getByText("The right answer").count(), 0);
  await button(teacher, "Reveal").click();
  await teacher.locator(".vote-bars .right").waitFor();
  const isRight = (await barsOn(teacher))[0].includes("✓");
  await sees(ada, isRight ? "That is right" : "That is not right");
  await assertAccessible(teacher);

  await teacher.goto(`${server.url}#/class`);
  await button(teacher, "Start a new class").click();
  await button(teacher, "End this class and start a new one").click();
  await sees(ada, "That class has ended");
  await sees(teacher, "0 students in the class");
  assert(await codeOn(teacher) !== code);
  await teacher.goto(`${server.url}#/workshop/marking`);
  await sees(teacher, `First vote: ${isRight ? 1 : 0} of 1 right.`);
});

browserTest(
  "with no server, a show of hands gives the same bars",
  { webgl: false, ...PROJECTOR },
  async ({ page, open }) => {
    const countHands = async (...counts: number[]) => {
      await button(page, "Show of hands").click();
      for (const [at, count] of counts.entries()) {
        await page.keyboard.type(String(count));
        await page.keyboard.press(at + 1 < counts.length ? "Tab" : "Enter");
      }
      await page.locator("dialog").waitFor({ state: "detached" });
    };
    await open(`${LESSON}/3`);
    await sees(page, "Predict");
    await page.keyboard.press("f");
    await countHands(12, 9, 4);
    await sees(page, "25 hands are counted");
    await click(page);
    assertEquals(await barsOn(page), ["A 12", "B 9", "C 4"]);
    await click(page);
    await countHands(3, 21);
    assert(!await showsAnswer(page));
    await click(page);
    await sees(page, "The answer is B");
    assertEquals(await barsOn(page), ["A ✗ 12 3", "B ✓ 9 21", "C ✗ 4 0"]);
    // The next class starts with no hands.
    await page.keyboard.press("Escape");
    await page.locator(":root:not(.presenting)").waitFor();
    await page.keyboard.press("f");
    await button(page, "Reveal").waitFor();
    assertEquals(await page.getByText("hands are counted").count(), 0);
  },
);
