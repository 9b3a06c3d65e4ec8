import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inTempFolder, ROOT, withServer } from "../support/heirloom.ts";
import { browserTest, clickPlace, sceneReady, untilTick } from "./harness.ts";

const LESSON = `# Frogs

Frogs hop.

- see a frog hop

## One hop

It hops to the right.

\`\`\`scene
world: pond
settings: { frogs: [] }
place: Frog 1 1
follow: Frog
xray: calls
run: 1
expect: [Frog.act runs]
\`\`\`
`;

/** A copy of the project with a pond added, by doing just what the docs say under that heading. */
function addPond(root: string) {
  for (
    const path of [
      "src",
      "assets",
      "lessons",
      "docs",
      "deno.json",
      "deno.lock",
      "main.ts",
      "mod.ts",
      "LICENSE",
    ]
  ) {
    cpSync(join(ROOT, path), join(root, path), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  const guide = readFileSync(join(ROOT, "docs/adding-a-world.md"), "utf8");
  for (const [, path, code] of guide.matchAll(/^### `(.+)`\n\n```ts\n([^]*?)```/gm)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), code);
  }
  const lists = [...guide.matchAll(/^### In `(.+)`\n\n```diff\n([^]*?)```/gm)];
  assertEquals(lists.length, 3);
  for (const [, path, diff] of lists) {
    let text = readFileSync(join(root, path), "utf8");
    for (const [, old, added] of diff.matchAll(/^ (.+)\n\+(.+)$/gm)) {
      assertStringIncludes(text, old);
      text = text.replace(old, `${old}\n${added}`);
    }
    writeFileSync(join(root, path), text);
  }
  writeFileSync(join(root, "lessons/99-frogs.md"), LESSON);
}

browserTest(
  "a world added as the docs say is on every screen",
  { webgl: false },
  ({ page }) =>
    inTempFolder(async (folder) => {
      addPond(folder);
      const check = await new Deno.Command(Deno.execPath(), {
        args: ["check", "--quiet", "src/app/main.tsx", "main.ts"],
        cwd: folder,
      }).output();
      assert(check.success, new TextDecoder().decode(check.stderr));
      await withServer([], async (url) => {
        const open = (route: string) => page.goto(`${url}#/${route}`);
        await open("");
        await page.locator(".home-game", { hasText: "The Pond" }).waitFor();
        await page.locator(".home-game", { hasText: "The Pond" }).click();
        await sceneReady(page);
        assertEquals(await page.locator(".top-bar [aria-current]").last().textContent(), "Pond");
        await clickPlace(page, 0, 1);
        await page.locator(".xray").waitFor();
        await page.getByRole("button", { name: "Step", exact: true }).click();
        await untilTick(page, 1);
        await page.locator(".xray", { hasText: "Frog" }).waitFor();

        await open("workshop");
        await page.locator(".workshop-tabs").getByRole("link", { name: "Pond" }).click();
        await page.locator(".cm-editor", { hasText: "class Toad extends Frog" }).waitFor();
        await page.getByRole("button", { name: "Place Toad" }).waitFor();

        await open("lessons/99-frogs/1");
        await page.locator(".xray", { hasText: "Frog.act" }).waitFor();

        await open("classes");
        await page.getByRole("button", { name: "Pond", exact: true }).click();
        for (const name of ["Pond", "Frog"]) await page.locator(`[data-class="${name}"]`).waitFor();
        assertEquals(await page.locator(`[data-class="Red"]`).count(), 0);
        await page.goto("about:blank");
      }, `${folder}/`);
    }),
);
