import { assertEquals } from "@std/assert";
import type { BrowserContextOptions, Page } from "playwright-core";
import { CLASS_PATHS } from "../../src/live/protocol/roles.ts";
import { LAPTOP, PHONE } from "./harness.ts";

export const PROJECTOR = { viewport: { width: 1366, height: 657 } };
export const A_PHONE = { viewport: PHONE, hasTouch: true, isMobile: true };
export const LESSON = "lessons/03-overriding";

/** What a browser logs by itself when a server cannot be reached. */
const NETWORK_TROUBLE = /WebSocket connection to|net::ERR_/;

/** Lends computers that each have their own storage. Any error in their pages fails the test. */
export function computersBeside(page: Page) {
  const errors: string[] = [];
  return {
    async open(url: string, options: BrowserContextOptions = {}) {
      const context = await page.context().browser()!.newContext({ viewport: LAPTOP, ...options });
      context.setDefaultTimeout(60_000);
      context.on("console", (message) => {
        if (message.type() === "error" && !NETWORK_TROUBLE.test(message.text())) {
          errors.push(message.text());
        }
      });
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      const tab = await context.newPage();
      await tab.goto(url);
      return tab;
    },
    [Symbol.dispose]: () => assertEquals(errors, []),
  };
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export const sees = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

export async function codeOn(teacher: Page) {
  return (await teacher.locator(".join-code").textContent())!;
}

export async function join(student: Page, name: string, code?: string) {
  await student.getByLabel("Your name").fill(name);
  if (code !== undefined) await student.getByLabel("The code on the projector").fill(code);
  await button(student, "Join").click();
}

/**
 * Waits until a page that `connect` connects has fetched the whole app. A test that takes the server
 * away needs this, because a part that has not come by then is an error in the page.
 */
export async function untilAppIsFetched(page: Page, connect: () => Promise<unknown>) {
  const last = (await partsOf(page)).at(-1)!;
  await Promise.all([
    page.waitForEvent(
      "requestfinished",
      (it) => it.resourceType() === "fetch" && it.url().endsWith(last),
    ),
    connect(),
  ]);
}

export function joinAndFetchApp(student: Page, name: string, code?: string) {
  return untilAppIsFetched(student, () => join(student, name, code));
}

async function partsOf(page: Page): Promise<string[]> {
  return await (await fetch(new URL(CLASS_PATHS.parts, page.url()))).json();
}

export async function vote(student: Page, letter: string) {
  await student.locator(".vote-form:has(button) .option").nth("ABCD".indexOf(letter)).click();
  await button(student, /^Vote/).click();
}

export async function voteAndWait(student: Page, letter: string) {
  await vote(student, letter);
  await sees(student, `Your vote for ${letter} is counted.`);
}

/** Each row of the bars, as in `B ✓ 1 3`. */
export async function barsOn(page: Page) {
  await page.locator(".vote-bars").waitFor();
  const rows = await page.locator(".vote-bars tbody tr").allInnerTexts();
  return rows.map((row) => row.replace(/\s+/g, " ").trim());
}

export const untilAt = (page: Page, path: string) =>
  page.waitForURL((url) => url.hash === `#/${path}`);

export const click = (teacher: Page) => teacher.keyboard.press("PageDown");

export const showsAnswer = async (page: Page) =>
  await page.locator(".prediction-verdict, .option.right").count() > 0;

export async function present(teacher: Page) {
  await teacher.getByLabel("Lesson").selectOption("03-overriding");
  await button(teacher, "Present").click();
  await teacher.locator(".presenting .lesson").waitFor();
}

export async function openWindow(teacher: Page, name: RegExp) {
  const [opened] = await Promise.all([
    teacher.waitForEvent("popup"),
    button(teacher, name).click(),
  ]);
  return opened;
}
