import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import { assertAccessible, browserTest, clickPlace, sceneReady, untilTick } from "./harness.ts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function openPaused(page: Page) {
  await sceneReady(page);
  if (await button(page, "Pause").isVisible()) await button(page, "Pause").click();
  await button(page, "X-ray").click();
  await page.getByLabel("Actor to follow").waitFor();
}

async function follow(page: Page, kind: string) {
  const picker = page.getByLabel("Actor to follow");
  await picker.selectOption(
    await picker.locator("option", { hasText: kind }).first().getAttribute("value"),
  );
  await page.locator(".object h3", { hasText: kind }).waitFor();
}

/** Steps on, call by call, until the sentence is about that `super` call, and checks the source. */
async function stepIntoSuper(page: Page, call: string, runs: string, declaration: string) {
  await button(page, "Calls").click();
  const sentence = page.locator(".sentence");
  for (let steps = 0; !(await sentence.innerText()).includes(call); steps++) {
    assert(steps < 40, `${call} never came`);
    await page.locator(".calls-head button").nth(1).click();
  }
  assertStringIncludes(await page.locator(".call-site mark").innerText(), call);
  assertStringIncludes(await page.locator(".call-target h3").innerText(), runs);
  assertStringIncludes(
    (await page.locator(".call-target .running").allInnerTexts()).join(""),
    declaration,
  );
  assertEquals(await page.locator(".rung[data-state=runs] b").innerText(), runs.split(".")[0]);
  await button(page, "Previous call").click();
  await sentence.filter({ hasNotText: call }).waitFor();
}

browserTest(
  "forest: a click opens an actor's layers, and its super call can be stepped into",
  {},
  async ({ page, open }) => {
    await open("lessons/03-overriding/1");
    await untilTick(page, 4);
    await page.getByLabel("Timeline").fill("0");
    await untilTick(page, 0);
    await clickPlace(page, 3, 1);
    await page.locator(".object h3", { hasText: "Red #2" }).waitFor();
    assertEquals(await page.locator(".layer-name").allInnerTexts(), [
      "Actor",
      "Mover",
      "Creature",
      "Red",
    ]);
    await button(page, "Step").click();
    await page.locator("[data-class=Red] [data-field=calmGoes] .changed", { hasText: "1" })
      .waitFor();
    await assertAccessible(page);
    const [plain, linked] = [page.locator("[data-field=x]"), page.locator("[data-field=world]")];
    assertEquals((await linked.boundingBox())!.height, (await plain.boundingBox())!.height);
    await linked.getByRole("button", { name: "a Forest" }).click();
    await page.locator(".object h3", { hasText: "a Forest" }).waitFor();
    await stepIntoSuper(page, "super.act", "Creature.act", "override act(): void");
    await assertAccessible(page);
  },
);

browserTest("ShadowLife: an actor is picked by keyboard, and a super call is stepped into", {
  webgl: false,
}, async ({ page, open }) => {
  await open("shadowlife");
  await openPaused(page);
  await page.keyboard.press("n");
  await page.locator(".object h3").waitFor();
  await follow(page, "Gatherer");
  await button(page, "Step").click();
  // A walker's looks build on its parent's.
  await page.getByLabel("Plumbing").check();
  await page.locator("[data-member='Walker.looks']").click();
  await page.getByRole("button", { name: /^Call looks/ }).click();
  await page.locator(".altered").waitFor();
  await stepIntoSuper(page, "super.looks", "Mover.looks", "override get looks()");
});

browserTest("lawn: a break pauses the game at the call, and super is stepped into", {
  webgl: false,
}, async ({ page, open }) => {
  await open("lawn?level=2&seed=1");
  await openPaused(page);
  await button(page, "Try").click();
  await page.getByLabel("Class", { exact: true }).selectOption("Twinpod");
  await clickPlace(page, 1, 2);
  await button(page, "new Twinpod()").click();
  await page.locator(".sentence", { hasText: "new Twinpod starts in its own class" }).waitFor();
  await button(page, "Try").click();
  await page.getByLabel("Class", { exact: true }).selectOption("Shambler");
  await clickPlace(page, 7, 2);
  await button(page, "new Shambler()").click();
  await page.locator(".sentence", { hasText: "new Shambler" }).waitFor();
  await button(page, "Try").click();
  await page.getByLabel("Break on a method").selectOption("Twinpod.fire");
  await button(page, "Pause when it runs").click();
  await assertAccessible(page);
  await page.locator(".transport .play").click();
  await page.locator(".breaks .hit").waitFor();
  assertEquals(await page.locator(".transport .play").innerText(), "Play");
  assertEquals(
    (await page.locator(".call-list [aria-current]").innerText()).trim(),
    "Twinpod.fire()",
  );
  await stepIntoSuper(page, "super.fire", "Slinger.fire", "protected fire(");
});

browserTest("what-if replays beside the original, classes light up, and members can be hidden", {
  webgl: false,
}, async ({ page, open }) => {
  await open("forest?seed=1");
  await openPaused(page);
  await follow(page, "Green");
  await page.locator("[data-member='Green.successor']").click();
  await page.getByText("Creature's successor is abstract").waitFor();
  assertEquals(await button(page, "What if it were gone?").count(), 0);
  await button(page, "Hide it").click();
  await page.locator("[data-member='Green.successor']").waitFor({ state: "detached" });

  await button(page, "Classes").click();
  await page.locator("[data-class=Yellow]").waitFor();
  await button(page, "Step").click();
  await page.locator(".uml-lit[data-class=Yellow]").click();
  await page.getByRole("dialog").filter({ hasText: "class Yellow extends Creature" }).waitFor();
  await page.keyboard.press("Escape");

  await button(page, "Try").click();
  await page.getByLabel("What if?").selectOption("Green.move");
  await button(page, "Replay without it").click();
  await page.getByText("Now they differ.").first().waitFor();
  assertEquals(await page.locator(".stage canvas:visible").count(), 2);
  await assertAccessible(page);
  await button(page, "Close the what-if").click();
  await page.getByLabel("Actor to follow").waitFor();
});

browserTest(
  "the class diagram zooms, opens source by keyboard and exports",
  { webgl: false },
  async ({ page, open }) => {
    await open("classes");
    await button(page, "ShadowLife").click();
    const thief = page.locator("[data-class=Thief]");
    const { width } = (await thief.boundingBox())!;
    await button(page, "Zoom in").click();
    assert((await thief.boundingBox())!.width > width * 1.2);
    await thief.press("Enter");
    await page.getByRole("dialog").filter({ hasText: "class Thief extends Walker" }).waitFor();
    await page.keyboard.press("Escape");
    for (
      const [format, sign] of [["SVG", `data-class="Thief"`], ["Mermaid", "classDiagram"], [
        "PlantUML",
        "Walker <|-- Thief",
      ]]
    ) {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        button(page, format).click(),
      ]);
      assertStringIncludes(await Deno.readTextFile(await download.path()), sign);
    }
  },
);

browserTest("a static is drawn outside the object", { webgl: false }, async ({ page, open }) => {
  await open("lessons/13-static/3");
  await untilTick(page, 1);
  await page.locator(".statics [data-class=Sprout] [data-field='Sprout.made']").waitFor();
  assertEquals(await page.locator(".object-parts > .layers .field-name").allInnerTexts(), [
    "ticket",
  ]);
  await assertAccessible(page);
});
