import { assertEquals, assertMatch } from "@std/assert";
import { findProgram, mustSkip } from "../support/programs.ts";
import { heirloom, inTempFolder, ROOT } from "../support/heirloom.ts";

const check = (...command: string[]) => heirloom("check", "shadowlife", "--", ...command);

Deno.test({
  name: "a Java program passes whatever it makes of an open point, and fails with a rule broken",
  ignore: mustSkip(findProgram(["javac"]), "javac"),
  fn: () =>
    inTempFolder(async (out) => {
      await new Deno.Command("javac", { args: ["-d", out, `${ROOT}tests/cli/ShadowLife.java`] })
        .output();
      const java = (slip: string) =>
        check("java", "-XX:TieredStopAtLevel=1", `-Dslip=${slip}`, "-cp", out, "ShadowLife");
      const [right, broken, inFileOrder] = await Promise.all(
        ["resting", "thief", "order"].map(java),
      );
      assertMatch(inFileOrder.out, /^(holds.*\n)+FAILS +All gatherers act before any thief/);
      assertEquals([right.code, broken.code], [0, 1], right.out);
      assertEquals(right.out.match(/◆ differs +A resting walker|◆ differs/g), [
        "◆ differs  A resting walker",
      ]);
      assertMatch(broken.out, /holds +A golden tree.*FAILS +A thief on a tile with any gatherer/s);
      assertMatch(
        broken.out,
        /world.csv:\n( {4}\w+,\d+,\d+\n){4,6} {2}Expected.*Actual.*heirloom shadowlife 500/s,
      );
    }),
});
