import { assert, assertEquals } from "@std/assert";
import reference from "../../../docs/games.md" with { type: "text" };
import { denoTest, heirloom, inTempFolder } from "../../support/heirloom.ts";
import { permittedTest } from "../../support/permissions.ts";
import { theTextbook } from "../../support/textbook.ts";

const examples = [...reference.matchAll(/```ts\n(.*?)\n```/gs)].map(([, code]) => code);

permittedTest(
  "the reference's hero takes 25 lines, and its test passes",
  () =>
    inTempFolder(async (folder) => {
      assert(examples[0].split("\n").length <= 25 && !/\bas\b/.test(examples[0]));
      await heirloom("new", `${folder}/game`);
      Deno.writeTextFileSync(`${folder}/game/reference_test.ts`, examples.join("\n"));
      const { code, out } = await denoTest(`${folder}/game`);
      assertEquals([code, /two coins \.\.\. ok/.test(out)], [0, true], out);
    }),
);

permittedTest("every member that the reference lists exists", async () => {
  const { textbook } = await theTextbook();
  let owner = "";
  const rows = [...reference.matchAll(/^\| (?:`(\w+)`)? *\| (`[^|]*)\|/gm)];
  const missing = rows.flatMap(([, name, members]) => {
    owner = name ?? owner;
    return [...members.matchAll(/(?:^|, )`(\w+)/g)].map(([, member]) => member)
      .filter((member) => textbook.versionsOf(owner, member).length === 0);
  });
  assertEquals([missing, rows.length > 10], [[], true]);
});
