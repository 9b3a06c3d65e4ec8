import { assertEquals, assertMatch } from "@std/assert";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { solution } from "../marking/assignment_gear.ts";
import { assertAccessible, browserTest } from "./harness.ts";
import { button, downloadOf, eventually } from "./pages.ts";
import { write } from "./project_page.ts";
import { editorReady, pressRun } from "./workshop_page.ts";

const summaryOf = (page: Page) => page.locator(".brief .checks h3").textContent();

browserTest(
  "a student watches a bug, mends it, and hands in what the teacher then marks",
  { webgl: false },
  async ({ page, open }) => {
    await open("");
    await page.getByRole("link", { name: "Build", exact: true }).click();
    await page.getByRole("link", { name: "Yellow runs" }).click();
    await editorReady(page);
    await write(
      page,
      solution(
        "forest_inherited",
        "Direction.DOWN, Direction.UP]",
        "Direction.UP, Direction.DOWN]",
      ),
    );
    await pressRun(page);
    await button(page, "Watch it go wrong").click();
    await page.locator(".fault .xray").getByText("Yellow").filter({ visible: true }).first()
      .waitFor();
    await page.getByText("By the rules: turn 1").waitFor();
    assertMatch((await page.locator(".fault > p").textContent())!, /goes right if it can.*turn 1/);
    await assertAccessible(page);
    await page.keyboard.press("Escape");
    assertMatch((await summaryOf(page))!, /^\d of 4 checks pass/);

    await write(page, { "kinds.ts": solution("forest_inherited")["kinds.ts"] });
    assertMatch((await summaryOf(page))!, /The code has changed/);
    await pressRun(page);
    await eventually(() => summaryOf(page), "Solved! All checks pass.");
    await page.reload();
    await page.getByRole("link", { name: "Stage 4: Yellow runs, passed" }).waitFor();

    await button(page, "Hand in").click();
    await page.getByLabel("Your name").fill("Ada");
    const handIn = await downloadOf(page, () => button(page, "Download my hand-in").click());
    assertEquals(Object.keys(JSON.parse(handIn).projects), ["project-forest"]);
    await page.keyboard.press("Escape");
    await open("workshop/marking");
    await page.getByLabel("Choose files").setInputFiles({
      name: "ada.json",
      mimeType: "application/json",
      buffer: Buffer.from(handIn),
    });
    await page.getByRole("link", { name: "Gradebook" }).click();
    await page.getByRole("link", { name: "Ada" }).click();
    await page.getByText("The write-up").first().waitFor();
    await page.getByText("Whole forests follow every rule at once: passes").waitFor();
  },
);
