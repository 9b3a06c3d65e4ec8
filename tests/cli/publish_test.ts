import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { existsSync } from "node:fs";
import { writeFiles } from "../../src/build/projects/project_folder.ts";
import { isPublishedGame } from "../../src/build/site/own_files.ts";
import { heirloom, inTempFolder, ROOT } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

permittedTest(
  "publish writes one small file, and refuses what cannot be played",
  () =>
    inTempFolder(async (folder) => {
      const publish = (name: string) =>
        heirloom("publish", `${ROOT}assets/templates/${name}`, "--out", `${folder}/${name}.html`);
      assertStringIncludes((await publish("comets")).out, "Wrote “Comets”");
      const page = Deno.readTextFileSync(`${folder}/comets.html`);
      // A third of the 2 MB is left for pictures.
      assert(page.length < 1_300_000 && page.includes("thrust with the up arrow"));
      assert(!page.includes(ROOT));
      const { code, err } = await publish("blank");
      assertEquals([code, err.includes("nothing to play")], [1, true]);
    }),
);

const GAMES = {
  "main.ts": `import { Game, Sprite } from "heirloom";
export class Calm extends Game {}
class Bomb extends Sprite {
  override act(): void {
    throw new Error("Boom");
  }
}
export class Broken extends Game {
  constructor() {
    super(1);
    this.add(new Bomb(), 1, 1);
  }
}
`,
  "main_test.ts": `Deno.test("SECRET test", () => {});`,
  ".env": "KEY=SECRET",
};

permittedTest(
  "publish starts the chosen game, sends no test, and replaces only a published game",
  () =>
    inTempFolder(async (folder) => {
      const out = `${folder}/game.html`;
      const publish = (game: string, ...more: string[]) =>
        heirloom("publish", `${folder}/games`, "--out", out, "--game", game, ...more);
      writeFiles(`${folder}/games`, GAMES);
      assertStringIncludes(
        (await publish("Broken")).err,
        "fails as it starts. main.ts, line 5: Boom",
      );
      assert(!existsSync(out));
      Deno.writeTextFileSync(out, "<h1>My page</h1>");
      assertStringIncludes((await publish("Calm")).err, "add --force");
      assertEquals(Deno.readTextFileSync(out), "<h1>My page</h1>");
      const { err } = await publish("Calm", "--force");
      assertStringIncludes(err, "main.ts. Not sent: .env, main_test.ts.");
      const page = Deno.readTextFileSync(out);
      assert(page.includes(`"world":"Calm"`) && !page.includes("SECRET"));
      assert(isPublishedGame(page));
    }),
);
