import { assert, assertEquals, assertStringIncludes } from "@std/assert";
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
