import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { growForest } from "../../src/worlds/forest/mod.ts";
import { heirloom, inTempFolder } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

permittedTest("forest prints 21 pictures, and names a seed that repeats them", async () => {
  const { out, err } = await heirloom("forest");
  assertMatch(out, /^(Turn \d+\n([.RYGB]{10}\n){10}\n){21}$/);
  const seed = /--seed (\d+)/.exec(err)![1];
  assertEquals(await heirloom("forest", "--seed", seed), { code: 0, out, err: "" });
  assertStringIncludes(out, `Turn 0\n${growForest(Number(seed)).picture.join("\n")}\n`);
});

permittedTest("forest starts from a picture, and prints a census", async () => {
  await inTempFolder(async (folder) => {
    await Deno.writeTextFile(`${folder}/start.txt`, "YGG\n");
    const { out } = await heirloom(
      "forest",
      "--from",
      `${folder}/start.txt`,
      "--turns=1",
      "--census",
    );
    assertEquals(out, "turn,red,yellow,green,blue\n0,0,1,2,0\n1,0,0,3,0\n");
  });
});

permittedTest("forest names the cause of a mistake and prints nothing", async () => {
  const mistakes = [
    [["--red", "90"], "more creatures (110)"],
    [["--width", "0"], "--width"],
    [["--from", "nowhere.txt"], "no such file"],
  ] as const;
  for (const [args, cause] of mistakes) {
    const { code, out, err } = await heirloom("forest", ...args);
    assertEquals([code, out], [1, ""]);
    assertStringIncludes(err, cause);
  }
});
