import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { heirloom } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

const check = (...command: string[]) => heirloom("check", "shadowlife", "--", ...command);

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
