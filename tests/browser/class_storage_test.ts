// What the teacher's browser stores of a live class, when several of its tabs are open.
import { assert, assertEquals } from "@std/assert";
import type { Page } from "playwright-core";
import type { MarkingPile } from "../../src/app/screens/marking/marking_pile.ts";
import { writeHandIn } from "../../src/formats/hand_in.ts";
import { writeWorkFile } from "../../src/formats/work_file.ts";
import type { StoredClass } from "../../src/live/links/teacher_link.ts";
import { MAX_CLASS_HOURS } from "../../src/live/protocol/limits.ts";
import { pollIdOf } from "../../src/live/protocol/poll.ts";
import {
  type RunningClass,
  simulatedStudent,
  simulatedTeacher,
  startClass,
  until,
} from "../support/class_server.ts";
import { button, codeOn, computersBeside, sees } from "./class_page.ts";
import { browserTest } from "./harness.ts";
import { largeEntries } from "./large_storage.ts";
import { chooseText, eventually, newDeafTab } from "./pages.ts";

const OPTIONS = { webgl: false };
const MARKING = "#/workshop/marking";

/** A test that begins with a class server, and the teacher's page open on it. */
function classTest(
  name: string,
  test: (opened: { server: RunningClass; teacher: Page }) => Promise<void>,
) {
  browserTest(name, OPTIONS, async ({ page }) => {
    await using server = await startClass();
    using computers = computersBeside(page);
    await test({ server, teacher: await computers.open(server.teacherLink) });
  });
}

async function deafTabBeside(tab: Page, url: string) {
  const deaf = await newDeafTab(tab, url);
  await deaf.locator(".class-bar[data-connected=true]").waitFor();
  return deaf;
}

/** The server has the visible tab do the storing, once it has heard of the change. */
async function swapTabs(front: Page, back: Page) {
  for (const tab of [front, back]) {
    await tab.evaluate((isHidden) => {
      Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, tab === back);
  }
}

/** Swaps the tabs, and waits until the server says that the one in front does the storing. */
async function bringForward(front: Page, back: Page) {
  await swapTabs(front, back);
  await front.evaluate(() =>
    new Promise<void>((resolve) => {
      const { send } = WebSocket.prototype;
      const hear = ({ data }: MessageEvent) => {
        if (!JSON.parse(data).isKeeper) return;
        WebSocket.prototype.send = send;
        listening.abort();
        resolve();
      };
      const listening = new AbortController();
      // The page's socket is found by what it sends, and the event makes it send at once.
      WebSocket.prototype.send = function (text) {
        this.addEventListener("message", hear, listening);
        send.call(this, text);
      };
      document.dispatchEvent(new Event("visibilitychange"));
    })
  );
}

/** Joins, hands in, and waits for the answer. Returns the problem, if there is one. */
async function handIn(server: RunningClass, code: string, name: string) {
  using student = await simulatedStudent(server, name, code);
  const outcome = () => student.link.outcomeOf({ type: "hand-in", task: "exercises" })!;
  student.link.handIn("exercises", writeHandIn(name, {}));
  await until(() => !outcome().isPending);
  return outcome().problem;
}

async function refuseNextHandIn(teacher: Page) {
  await teacher.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (text, name) {
      if (name !== "large/marking") return put.call(this, text, name);
      IDBObjectStore.prototype.put = put;
      throw new DOMException("No.", "QuotaExceededError");
    };
  });
}

async function pileIn(tab: Page) {
  return (await largeEntries(tab))["large/marking"] as MarkingPile | undefined;
}

async function handInsIn(tab: Page) {
  return (await pileIn(tab))?.drops.map(({ owner }) => owner!.name).sort() ?? [];
}

async function studentsIn(tab: Page) {
  return Object.entries(await largeEntries(tab)).filter(([name]) => name.startsWith("large/class/"))
    .flatMap(([, stored]) => (stored as StoredClass).facts)
    .flatMap((fact) => fact.type === "student" ? [fact.name] : []).sort();
}

classTest(
  "no tab stores over a hand-in of which it has not heard",
  async ({ server, teacher: first }) => {
    const code = await codeOn(first);
    const second = await deafTabBeside(first, server.url + MARKING);
    const confirmed: string[] = [];
    const handInTo = async (tab: Page, name: string) => {
      await bringForward(tab, tab === first ? second : first);
      assertEquals(await handIn(server, code, name), undefined);
      confirmed.push(name);
    };
    await handInTo(first, "Ada");
    await handInTo(second, "Bo");
    assertEquals(await handInsIn(first), confirmed);
    await sees(second, /^Ada \(/);

    await handInTo(first, "Cy");
    await second.getByLabel("Exercise").selectOption({ index: 1 });
    await sees(second, /^Cy \(/);
    await handInTo(first, "Di");
    await button(second, /^Remove Ada/).click();
    await eventually(() => handInsIn(first), ["Bo", "Cy", "Di"]);
    await sees(second, /^Di \(/);
    await handInTo(first, "Ed");
    await button(second, "Clear").click();
    await eventually(() => handInsIn(first), ["Ed"]);
    await button(second, "Undo").click();
    await eventually(() => handInsIn(first), ["Bo", "Cy", "Di", "Ed"]);

    // The tab is closed while its change is on its way, and the other tab finds it unfinished.
    await handInTo(first, "Flo");
    assert((await pileIn(first))!.exercise !== "");
    await second.getByLabel("Exercise").evaluate((select: HTMLSelectElement) => {
      select.value = "";
      select.dispatchEvent(new Event("change"));
      dispatchEvent(new Event("pagehide"));
    });
    await second.close();
    await eventually(async () => (await pileIn(first))!.exercise, "");
    await first.waitForFunction(() => !Object.keys(localStorage).join().includes("unfinished"));
    assertEquals(await handInsIn(first), ["Bo", "Cy", "Di", "Ed", "Flo"]);
    await eventually(() => studentsIn(first), [...confirmed]);
  },
);

browserTest(
  "hand-ins that come while the storing tab keeps changing are all stored",
  OPTIONS,
  async ({ page }) => {
    await using server = await startClass();
    using computers = computersBeside(page);
    const tabs = [await computers.open(server.teacherLink)];
    const code = await codeOn(tabs[0]);
    tabs.push(await deafTabBeside(tabs[0], `${server.url}#/lessons`));
    const names = [..."ABCDEFGHIJKLMNOPQRST"];
    const answers = [];
    for (const name of names) {
      answers.push(handIn(server, code, name));
      await swapTabs(...tabs.reverse() as [Page, Page]);
    }
    assertEquals(new Set(await Promise.all(answers)), new Set([undefined]));
    assertEquals(await handInsIn(tabs[0]), names);
    await eventually(() => studentsIn(tabs[0]), names);
  },
);

classTest(
  "a change that the browser refused is stored with the next",
  async ({ server, teacher }) => {
    const code = await codeOn(teacher);
    await refuseNextHandIn(teacher);
    assertEquals(
      await handIn(server, code, "Ada"),
      "Your teacher's browser could not store it. Tell your teacher, and download your hand-in instead.",
    );
    assertEquals(await handIn(server, code, "Bo"), undefined);
    assertEquals(await handInsIn(teacher), ["Ada", "Bo"]);
  },
);

browserTest("the teacher's key outlasts the closing of the browser", OPTIONS, async ({ page }) => {
  await using server = await startClass();
  using computers = computersBeside(page);
  const before = await computers.open(server.teacherLink);
  const code = await codeOn(before);
  const { cookies } = await before.context().storageState();
  await before.context().close();
  // A browser keeps only the cookies that have a date.
  const classEnds = Date.now() / 1000 + MAX_CLASS_HOURS * 60 * 60;
  const storageState = {
    cookies: cookies.filter(({ expires }) => expires > classEnds),
    origins: [],
  };
  const after = await computers.open(`${server.url}#/class`, { storageState });
  await sees(after, "0 students in the class");
  assertEquals(await codeOn(after), code);
  assertEquals(await after.evaluate(() => document.cookie), "");
});

/** A class of one student, Ada, who has handed in. It has a show of hands, and so a report. */
async function teachAda(server: RunningClass, teacher: Page) {
  const code = await codeOn(teacher);
  await handIn(server, code, "Ada");
  using other = await simulatedTeacher(server);
  const subject = { type: "prediction", lesson: "gone", step: "Gone" } as const;
  const poll = pollIdOf(subject);
  other.link.state({ type: "poll", poll, subject, stage: "revealed" });
  other.link.state({ type: "hands", poll, round: 1, hands: [{ answer: "A", count: 1 }] });
  await teacher.goto(`${server.url}${MARKING}?view=report`);
  await sees(teacher, "The votes on “Gone” cannot be judged");
  return code;
}

async function clearMyWork(tab: Page) {
  await tab.evaluate(() => location.hash = "#/work");
  tab.once("dialog", (question) => question.accept());
  await button(tab, "Clear my work").click();
  await sees(tab, "Your work is cleared");
}

classTest(
  "the marking page does not claim to delete a class that is running",
  async ({ server, teacher }) => {
    await teachAda(server, teacher);
    await sees(teacher, "This class is still running");
    assertEquals(await button(teacher, "Delete these votes").count(), 0);
    await button(teacher, "Clear").click();
    await sees(teacher, "its names and votes stay");
    await eventually(() => handInsIn(teacher), []);
    assertEquals(await studentsIn(teacher), ["Ada"]);

    await server.stop();
    await button(teacher, "Delete these votes").click();
    await eventually(() => studentsIn(teacher), []);
    await button(teacher, "Undo").click();
    await using again = await startClass({ port: server.port });
    await teacher.goto(again.teacherLink);
    await sees(teacher, "1 student in the class");
  },
);

classTest(
  "a later class in an imported file does not end this one",
  async ({ server, teacher }) => {
    const code = await teachAda(server, teacher);
    const identity = { id: "c".repeat(32), code: "BCD347", began: Date.now() };
    const entry = JSON.stringify({ version: 1, value: { identity, facts: [] } });
    await teacher.goto(`${server.url}#/work`);
    const file = writeWorkFile({ [`large/class/${identity.id}`]: entry });
    await chooseText(teacher, "Import from a file", "colleague.json", file);
    await eventually(async () => `large/class/${identity.id}` in await largeEntries(teacher), true);

    await teacher.goto("about:blank");
    await server.stop();
    await using again = await startClass({ port: server.port });
    await teacher.goto(again.teacherLink);
    await sees(teacher, "1 student in the class");
    assertEquals(await codeOn(teacher), code);
  },
);

const DELETIONS = {
  "the bin": (tab: Page) => button(tab, "Delete these votes").click(),
  "Clear": (tab: Page) => button(tab, "Clear").click(),
  "Clear my work": clearMyWork,
};

for (const [way, erase] of Object.entries(DELETIONS)) {
  classTest(
    `a class that ${way} deletes while the server is stopped stays deleted`,
    async ({ server, teacher }) => {
      // My work is fetched while there is still a server.
      await teacher.goto(`${server.url}#/work`);
      await sees(teacher, "On a shared computer?");
      await teacher.goto(`${server.url}#/class`);
      const code = await teachAda(server, teacher);
      const deaf = await deafTabBeside(teacher, `${server.url}#/lessons`);
      await server.stop();
      await teacher.locator(".class-bar[data-connected=false]").waitFor();
      await erase(teacher);
      await eventually(() => studentsIn(teacher), []);

      await using again = await startClass({ port: server.port });
      await teacher.context().request.get(again.teacherLink);
      for (const tab of [teacher, deaf]) await sees(tab, "Your live class has 0 students");
      await teacher.goto(`${server.url}#/class`);
      assert(await codeOn(teacher) !== code);
      assertEquals(await studentsIn(teacher), []);
    },
  );
}

classTest(
  "the server does not bring back a class that was cleared with no page connected",
  async ({ server, teacher }) => {
    await teachAda(server, teacher);
    await teacher.context().clearCookies();
    await teacher.reload();
    await clearMyWork(teacher);
    await teacher.goto(server.teacherLink);
    await sees(teacher, "0 students in the class");
    assertEquals(await studentsIn(teacher), []);
  },
);

classTest("Clear my work ends a class that is running", async ({ server, teacher }) => {
  await teachAda(server, teacher);
  await clearMyWork(teacher);
  await sees(teacher, "Your live class has 0 students");
  assertEquals(await studentsIn(teacher), []);
});

browserTest(
  "a change to the marking that a page leaves unfinished is stored by the next",
  OPTIONS,
  async ({ page, open }) => {
    await open("workshop/marking");
    const chosen = await page.getByLabel("Exercise").evaluate((select: HTMLSelectElement) => {
      // The database never gets as far as this change.
      IDBDatabase.prototype.transaction = () =>
        ({ objectStore: () => ({ get: () => ({}) }) }) as unknown as IDBTransaction;
      select.selectedIndex = 1;
      select.dispatchEvent(new Event("change"));
      return select.value;
    });
    await page.reload();
    await eventually(async () => (await largeEntries(page))["large/marking"], {
      drops: [],
      exercise: chosen,
    });
  },
);

classTest(
  "a tab whose write was refused does not store over what another has stored since",
  async ({ server, teacher: first }) => {
    const code = await codeOn(first);
    const second = await first.context().newPage();
    await second.goto(server.url + MARKING);
    await second.locator(".class-bar[data-connected=true]").waitFor();
    await bringForward(first, second);
    await refuseNextHandIn(first);
    using ada = await simulatedStudent(server, "Ada", code);
    const outcome = () => ada.link.outcomeOf({ type: "hand-in", task: "exercises" })!;
    for (const isRefused of [true, false]) {
      ada.link.handIn("exercises", writeHandIn("Ada", {}));
      await until(() => !outcome().isPending);
      assertEquals(outcome().problem !== undefined, isRefused);
      await bringForward(second, first);
    }
    assertEquals(await handIn(server, code, "Bo"), undefined);
    await bringForward(first, second);
    assertEquals(await handIn(server, code, "Cy"), undefined);
    assertEquals(await handInsIn(first), ["Ada", "Bo", "Cy"]);
  },
);
