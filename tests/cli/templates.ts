import { assert, assertEquals } from "@std/assert";
import { denoTest, heirloom, inTempFolder } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

export function testTemplates(isChosen: (name: string) => boolean) {
  permittedTest(
    "a template's tests pass under a bare deno test, after the folder is moved",
    async () => {
      const names = (await heirloom("new", "--list")).out.trim().split("\n").map((it) =>
        it.split(" ")[0]
      );
      assertEquals(names[0], "blank");
      assert(names.some(isChosen));
      for (const name of names.filter(isChosen)) {
        await inTempFolder(async (folder) => {
          assertEquals((await heirloom("new", `${folder}/new`, "--from", name)).code, 0);
          Deno.renameSync(`${folder}/new`, `${folder}/moved`);
          Deno.writeTextFileSync(`${folder}/moved/ours_test.ts`, `import "heirloom";`);
          const { code, out } = await denoTest(`${folder}/moved`);
          assertEquals(code, 0, `${name}: ${out}`);
        });
      }
    },
  );
}
