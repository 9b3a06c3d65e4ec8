import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import type { Page } from "playwright-core";
import type { SceneHost } from "../../src/app/world/stage.tsx";
import { inTempFolder } from "../support/heirloom.ts";
import {
  assertAccessible,
  browserTest,
  clickPlace,
  PHONE,
  sceneReady,
  untilTick,
} from "./harness.ts";
import { codeIn, editorReady, paste, pressRun } from "./workshop_page.ts";

const LIGHT = { webgl: false };
const LAZY = "class LazyRed extends Red { protected override move(): void {} }";

/** Waits until the scene draws an object of the class near a place. */
async function untilDrawn(page: Page, kind: string, x: number, y: number) {
  await page.waitForFunction(({ kind, ...place }) => {
    const scene = document.querySelector<SceneHost>(".stage-canvas")?.scene;
    return scene?.isReady && scene.cast.near(scene.toScene(place)).some((it) => it.kind === kind);
  }, { kind, x, y });
}

/** The X-ray takes room from the scene, which learns of its new size a moment later. */
async function untilRefitted(page: Page) {
  await page.waitForFunction(() => {
    const { scene, clientWidth, clientHeight } = document.querySelector<SceneHost>(
      ".stage-canvas",
    )!;
    const { width, height } = scene!.cameras.main;
    return Math.abs(width / height - clientWidth / clientHeight) < 0.05 &&
      !scene!.game.loop.running;
  });
}

browserTest(
  "a class typed in each world joins its scene, X-ray and diagram",
  LIGHT,
  async ({ page, open }) => {
    for (
      const [world, kind, parent, x, y] of [
        ["forest", "Moss", "Green", 0, 0],
        ["shadowlife", "Porter", "Gatherer", 192, 128],
        ["lawn", "Brute", "Potlid", 5, 0],
      ] as const
    ) {
      await open(`workshop/${world}`);
      await page.locator(`.workshop-tabs [aria-current][href$=${world}]`).waitFor();
      await editorReady(page);
      await paste(page, "");
      // Space, P, R, T and X are all keys of the scene.
      await page.keyboard.type(`class ${kind} extends ${parent} {}`);
      assertEquals(
        await page.locator(".text-view, .with-xray, .clock:not([data-tick='0'])[data-tick]")
          .count(),
        0,
      );
      await page.keyboard.press("ControlOrMeta+Enter");
      await page.getByLabel(`Place ${kind}`).click();
      await page.getByRole("button", { name: "Pause" }).click();
      await page.getByRole("button", { name: "Restart" }).click();
      await untilTick(page, 0);
      await clickPlace(page, x, y);
      await untilDrawn(page, kind, x, y);
      await page.getByRole("button", { name: "X-ray" }).click();
      await page.locator(".xray").waitFor();
      await untilRefitted(page);
      await clickPlace(page, x, y);
      await page.locator(".xray", {
        hasText: new RegExp(`${kind} #\\d+ ?is one object[^]*Actor[^]*${parent}`),
      })
        .waitFor();
      await page.locator(".xray").getByText("Classes", { exact: true }).click();
      await page.locator(".xray svg text", { hasText: kind }).first().waitFor();
    }
  },
);

browserTest(
  "an endless loop stops, keeps its code, and a reload does not play it",
  LIGHT,
  async ({ page, open }) => {
    const endless =
      "class Stuck extends Red {\n  override act(): void {\n    while (true) {}\n  }\n}";
    await open("workshop");
    await paste(page, endless);
    await pressRun(page);
    await page.locator(".stage-failure", { hasText: "Line 3: This ran for too long" })
      .waitFor();
    await page.reload();
    await editorReady(page);
    await sceneReady(page);
    await untilTick(page, 0);
    assertEquals([await codeIn(page), await page.locator(".stage-failure").count()], [endless, 0]);
    await paste(page, endless.replace("while (true) {}", `/(a+)+$/.test("a".repeat(60) + "!");`));
    await pressRun(page);
    await page.locator(".stage-failure", { hasText: "stopped answering" }).waitFor();
    assertEquals(await page.locator("iframe").count(), 0);
    await paste(page, endless.replace("while (true) {}", "console.log('free');"));
    await pressRun(page);
    await page.locator(".testbed-log", { hasText: "free" }).waitFor();
  },
);

browserTest(
  "a learner's code reaches no page, storage or network",
  LIGHT,
  async ({ page, open, url }) => {
    await open("workshop");
    await paste(
      page,
      `const all = globalThis as any;
    console.log(typeof all.document, typeof all.localStorage, typeof all.postMessage);
    try { all.indexedDB.open("mine"); } catch (error) { console.log((error as Error).name); }
    const request = new all.XMLHttpRequest();
    request.open("GET", "${url}licences.txt", false);
    try { request.send(); } catch (error) { console.log((error as Error).name); }`,
    );
    await pressRun(page);
    assertEquals(
      await page.locator(".testbed-log").innerText(),
      "undefined undefined undefined\nSecurityError\nNetworkError",
    );
  },
);

browserTest(
  "the editor explains, completes, describes, inserts and quotes",
  LIGHT,
  async ({ page, open }) => {
    await open("workshop");
    await paste(page, "class Mine extends Red {\n  public void act() {}\n}");
    await page.locator(".remark", { hasText: "This is Java" }).waitFor();
    await assertAccessible(page);
    await paste(page, "class Mine extends Red {}");
    await page.getByRole("button", { name: "Override…" }).click();
    await page.getByRole("button", { name: /^move\(\)/ }).click();
    await page.locator(".cm-focused").waitFor();
    await page.keyboard.type(" this.ste");
    await page.getByRole("option", { name: /^step/ }).click();
    assertStringIncludes(
      await codeIn(page),
      "override move(): void {\n    super.move(); this.step\n",
    );
    await page.locator(".cm-content").getByText("step").hover();
    await page.locator(".editor-description", { hasText: "Tries one step ahead" }).waitFor();
    await page.keyboard.press("F2");
    await page.locator("dialog .running", { hasText: "protected step()" }).waitFor();
  },
);

browserTest("a link shows its code, runs nothing and overwrites nothing", {
  ...LIGHT,
  permissions: ["clipboard-read", "clipboard-write"],
}, async ({ page, open }) => {
  const [shared, own] = ["console.log('shared');", "class Own extends Blue {}"];
  await open("workshop");
  await paste(page, shared);
  await page.getByLabel("Copy a link to this code").click();
  await page.getByText("Link copied").waitFor();
  await paste(page, own);
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await page.locator(".visiting").waitFor();
  await editorReady(page);
  assertEquals([await codeIn(page), await page.locator("iframe").count()], [shared, 0]);
  await paste(page, `${shared} // Edited.`);
  await pressRun(page);
  await page.locator(".testbed-log", { hasText: "shared" }).waitFor();
  await page.getByRole("link", { name: "My code" }).click();
  await page.getByLabel("Start from an idea").waitFor();
  assertEquals(await codeIn(page), own);
  const saving = page.waitForEvent("download");
  await page.getByLabel("Download as .ts").click();
  const saved = await (await saving).path();
  await paste(page, "// Gone.");
  const choosing = page.waitForEvent("filechooser");
  await page.getByLabel("Open a .ts file").click();
  await (await choosing).setFiles(saved);
  await page.locator(".cm-content", { hasText: own }).waitFor();
});

browserTest("a Change step runs the learner's edit", LIGHT, async ({ page, open }) => {
  await open("lessons/03-overriding/1");
  await page.locator(`.lesson-steps a[title="Change it"]`).click();
  await editorReady(page);
  await paste(page, (await codeIn(page)).replace("Direction.RIGHT", "Direction.LEFT"));
  await pressRun(page);
  await untilDrawn(page, "Purple", 0, 0);
});

browserTest("an exercise is solved in its lesson, handed in and marked", {
  ...LIGHT,
  viewport: PHONE,
}, ({ page, open }) =>
  inTempFolder(async (folder) => {
    await open("lessons/03-overriding/1");
    await page.getByRole("link", { name: /Exercise: A lazy Red$/ }).click();
    await pressRun(page);
    await page.locator(".checks .fails", { hasText: "Expected 3, 3, but got" }).waitFor();
    await page.getByRole("button", { name: "Hint 1 of 3" }).click();
    assertEquals(await page.getByText("Show a solution").count(), 0);
    await assertAccessible(page);
    await paste(page, LAZY);
    await pressRun(page);
    await page.getByRole("link", { name: /A lazy Red \(done\)/ }).waitFor();
    await page.getByText("Show a solution").waitFor();

    await open("workshop/exercises");
    await page.getByLabel("Your name").fill("=Student One");
    await assertAccessible(page);
    const saving = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download my hand-in" }).click();
    const handIn = `${folder}/${(await saving).suggestedFilename()}`;
    assert(handIn.endsWith("/Student-One.hand-in.json"));
    await (await saving).saveAs(handIn);

    await open("workshop/marking");
    await page.getByLabel("Choose files").setInputFiles(handIn);
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["class LazyRed extends Red {}\nfor (;;) {}"], "two.ts"));
      return transfer;
    });
    await page.locator(".marking-drop").dispatchEvent("drop", { dataTransfer });
    await page.getByText("1 of 2 right").waitFor();
    await assertAccessible(page);
    await page.getByRole("link", { name: "Marks", exact: true }).click();
    const exporting = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download CSV" }).click();
    const [, first, second] = Deno.readTextFileSync(await (await exporting).path()).split("\n");
    assertStringIncludes(first, `"'=Student One",03-lazy-red,pass,3,3`);
    assertStringIncludes(second, "two,03-lazy-red,fail");
  }));

browserTest(
  "a folder of submissions is marked, whether chosen or dropped",
  LIGHT,
  ({ page, open }) =>
    inTempFolder(async (temp) => {
      const folder = `${temp}/year 12`;
      const files = {
        "a/lazy.ts": LAZY,
        "b/lazy.ts": "class LazyRed extends Red {}",
        ".git/HEAD": "x",
      };
      for (const [name, text] of Object.entries(files)) {
        Deno.mkdirSync(`${folder}/${name.split("/")[0]}`, { recursive: true });
        Deno.writeTextFileSync(`${folder}/${name}`, text);
      }
      const expectBothStudents = async () => {
        await page.getByText("1 of 2 right").waitFor();
        assertEquals((await page.getByRole("rowheader").allInnerTexts()).map((it) => it.trim()), [
          "a",
          "b",
        ]);
      };
      await open("workshop/marking");
      await page.getByLabel("Exercise", { exact: true }).selectOption("03-lazy-red");
      await page.getByLabel("Choose a folder").setInputFiles(folder);
      await expectBothStudents();

      await page.getByRole("button", { name: "Clear" }).click();
      await page.getByText("1 of 2 right").waitFor({ state: "detached" });
      const browser = await page.context().newCDPSession(page);
      const data = { items: [], files: [folder], dragOperationsMask: 1 };
      for (const type of ["dragEnter", "dragOver", "drop"] as const) {
        await browser.send("Input.dispatchDragEvent", { type, x: 400, y: 200, data });
      }
      await expectBothStudents();
    }),
);

browserTest(
  "the editor and compiler load only where they are used",
  LIGHT,
  async ({ page, open }) => {
    const scripts: Promise<string>[] = [];
    page.on("response", (it) => it.url().endsWith(".js") && scripts.push(it.text()));
    const loaded = async () => {
      const all = (await Promise.all(scripts)).join();
      return ["cm-content", "createLanguageService"].map((mark) => all.includes(mark));
    };
    for (const route of ["forest?seed=1", "lessons/03-overriding/1"]) {
      await open(route);
      await page.locator(route.startsWith("forest") ? ".world-view" : ".lesson-stage").waitFor();
      await sceneReady(page);
    }
    await open("workshop/exercises");
    await page.locator(".hand-in").waitFor();
    assertEquals(await loaded(), [false, false]);
    await open("workshop");
    await editorReady(page);
    assertEquals(await loaded(), [true, true]);
  },
);
