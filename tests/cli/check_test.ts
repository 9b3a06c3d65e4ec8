import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { findProgram, mustSkip } from "../support/programs.ts";
import { heirloom, inTempFolder, ROOT } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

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
      const [right, broken] = await Promise.all([java("resting"), java("thief")]);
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

permittedTest("a run is limited in time and output, and a missing program is named", async () => {
  const deno = [Deno.execPath(), "eval"];
  const [slow, loud, missing, bare] = await Promise.all([
    heirloom("check", "shadowlife", "--seconds", "1", "--", ...deno, "setInterval(() => {}, 9)"),
    check(...deno, "for (;;) console.log('x'.repeat(999))"),
    check("no-such-program", "--help"),
    heirloom("check", "shadowlife", "java"),
  ]);
  assertEquals([slow.code, loud.code, missing.code, bare.code], [1, 1, 1, 1]);
  assertStringIncludes(slow.out, "stopped after 1 seconds");
  assertStringIncludes(loud.out, "stopped after printing 64 KB");
  assertStringIncludes(missing.err, "no such program");
  assertStringIncludes(bare.err, "after two dashes");
});

permittedTest("a cause that is no rule of the world is named first", async () => {
  const deno = [Deno.execPath(), "eval"];
  const [unstarted, chatty, wrong, forest] = await Promise.all([
    check(...deno, "console.error('No main class'); Deno.exit(1)"),
    check(...deno, "console.log('Loaded\\n5 ticks')"),
    check(...deno, "console.log('99 ticks')"),
    heirloom("check", "forest", "--", "java"),
  ]);
  assertMatch(unstarted.out, /^FAILS +The program did not start.*No main class/);
  assertMatch(chatty.out, /^FAILS +The program prints extra lines, such as “Loaded”/);
  assertMatch(wrong.out, /^FAILS +A gatherer starts/);
  assertStringIncludes(forest.err, "Only ShadowLife");
});
