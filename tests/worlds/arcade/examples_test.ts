import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { showingsOf } from "../../../src/app/editor/panels/showings.ts";
import { denoTest, heirloom, inTempFolder } from "../../support/heirloom.ts";
import { permittedTest } from "../../support/permissions.ts";
import { compileProject } from "../../support/projects.ts";
import { seeded } from "../../support/properties.ts";
import { codeOfTemplate } from "../../support/templates.ts";

permittedTest("no two rocks of comets fly on top of each other", async () => {
  const { compiled, hierarchy, newEngine } = await compileProject(await codeOfTemplate("comets"));
  const [{ spec }] = showingsOf(compiled, hierarchy);
  const engine = newEngine();
  const rocks = () => engine.population.filter((it) => it.constructor.name === "Rock");
  let stacked = 0;
  for (let seed = 1; seed <= 20; seed++) {
    engine.answer({ type: "start", spec: { ...spec!, seed } });
    for (let wave = 1; wave < 6; wave++) {
      for (const rock of rocks()) rock.remove();
      engine.answer({ type: "seek", tick: 3 * wave });
      stacked += wave + 2 - new Set(rocks().map(({ x, y }) => `${x} ${y}`)).size;
    }
  }
  assertEquals(stacked, 0);
});

const KEY = fc.constantFrom("up", "down", "left", "right", "space");
const MOVE = fc.oneof(
  fc.record({ type: fc.constantFrom("press", "release"), key: KEY }),
  fc.record({ type: fc.constantFrom("point", "click"), x: fc.nat(15), y: fc.nat(11) }),
);

for (const name of ["game", "burrow", "comets", "flock", "leap"]) {
  permittedTest(
    `${name} compiles without a diagnostic, passes its tests, and rewinds to the frames that were played`,
    async () => {
      const code = await codeOfTemplate(name);
      const { compiled, diagnostics, hierarchy, newEngine } = await compileProject(code);
      assertEquals(diagnostics, []);
      const replies = compiled.testFiles.map((file) => newEngine().answer({ type: "test", file }));
      const tests = replies.flatMap((reply) => reply.tests!);
      assert(tests.length > 0);
      assertEquals([...replies, ...tests].filter(({ failure }) => failure), []);
      const [{ spec }] = showingsOf(compiled, hierarchy);
      await fc.assert(
        fc.property(
          fc.array(fc.array(MOVE, { maxLength: 2 }), { minLength: 70, maxLength: 70 }),
          fc.integer({ min: 1, max: 70 }),
          (moves, tick) => {
            const engine = newEngine();
            engine.answer({ type: "start", spec: spec! });
            const frames = moves.map((some) => {
              const commands = some.map((move) => ({ type: "play", move } as const));
              return engine.answer({ type: "advance", ticks: 1, commands }).report!.frame;
            });
            for (const to of [tick, frames.length]) {
              assertEquals(
                engine.answer({ type: "seek", tick: to }).report!.frame.actors,
                frames[to - 1].actors,
              );
            }
          },
        ),
        seeded(2),
      );
    },
  );
}

permittedTest(
  "a sprite may use its own game's class, in the page and on disk",
  () =>
    inTempFolder(async (folder) => {
      const { files } = await codeOfTemplate("game");
      const hero = `import { MyGame } from "./my_game.ts";\n${files["hero.ts"]}`
        .replace("act(): void {", "act(): void { if (!(this.world instanceof MyGame)) return;");
      const test = `import { Hero } from "./hero.ts";\n${files["hero_test.ts"]}\nnew Hero();`;
      const ofRelease2 = files["layouts.ts"].replace(
        /get sprites[^]*return ([^;]*);\s*\}/,
        "sprites: $1",
      );
      assert(ofRelease2 !== files["layouts.ts"]);
      for (const layouts of [files["layouts.ts"], ofRelease2]) {
        const changed = { ...files, "hero.ts": hero, "layouts.ts": layouts };
        const { compiled, hierarchy, newEngine } = await compileProject({ files: changed });
        const engine = newEngine();
        const { report } = engine.answer({
          type: "start",
          spec: showingsOf(compiled, hierarchy)[0].spec!,
        });
        assertEquals(report?.frame.actors.length, 7);
        engine.answer({ type: "seek", tick: 60 });
        assert(engine["run"].checkpoints.weight > 0, "a rewind would have to begin at the start");
      }
      await heirloom("new", `${folder}/game`, "--from", "game");
      Deno.writeTextFileSync(`${folder}/game/hero.ts`, hero);
      Deno.writeTextFileSync(`${folder}/game/hero_test.ts`, test);
      const { code, out } = await denoTest(`${folder}/game`);
      assertEquals(code, 0, out);
    }),
);
