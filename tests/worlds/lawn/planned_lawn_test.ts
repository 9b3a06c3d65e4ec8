import { assertEquals, assertThrows } from "@std/assert";
import manual from "../../../docs/lawn.md" with { type: "text" };
import { PlannedLawn, Shambler } from "../../../mod.ts";
import { denoTest, heirloom, inTempFolder } from "../../support/heirloom.ts";
import { permittedTest } from "../../support/permissions.ts";

class Level extends PlannedLawn {}

permittedTest(
  "the manual's own waves pass their test in a project",
  () =>
    inTempFolder(async (folder) => {
      const examples = [...manual.matchAll(/```ts\n(.*?)\n```/gs)].map(([, code]) => code);
      await heirloom("new", `${folder}/siege`);
      Deno.writeTextFileSync(`${folder}/siege/siege_test.ts`, examples.join("\n"));
      const { code, out } = await denoTest(`${folder}/siege`);
      assertEquals([code, /hold the siege \.\.\. ok/.test(out)], [0, true], out);
    }),
);

Deno.test("a plan with no wave, or too large a wave, is refused", () => {
  const levelOf = (waves: (typeof Shambler)[][]) => () =>
    new Level(1, { sun: 0, plants: [], waves });
  assertThrows(levelOf([]), Error, "at least one wave");
  assertThrows(levelOf([new Array(401).fill(Shambler)]), Error, "at most 400");
});
