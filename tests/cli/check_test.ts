import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { heirloom, inTempFolder, ROOT } from "../support/heirloom.ts";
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
  const [unstarted, deaf, forest] = await Promise.all([
    check(...deno, "console.error('No main class'); Deno.exit(1)"),
    check(...deno, "console.log('99 ticks')"),
    heirloom("check", "forest", "--", "java"),
  ]);
  assertMatch(unstarted.out, /^FAILS +The program did not start.*No main class/);
  assertMatch(deaf.out, /^FAILS +The program ignores its arguments.*--args-file/);
  assertStringIncludes(forest.err, "Only ShadowLife");
});

/** It greets, reads `args.txt`, and knows only how far a lone gatherer walks. */
const WALKER = `echo "Library v1.9"; read rate ticks file < args.txt
[ -f "$file" ] || { echo "error: file \\"$file\\" not found"; exit 255; }
IFS=, read kind x y < "$file"; echo "$((x / 64)) ticks"`;

if (Deno.build.os !== "windows") {
  permittedTest(
    "a greeting is allowed, args.txt is supplied, and every rule is tried",
    () =>
      inTempFolder(async (cwd) => {
        Deno.writeTextFileSync(`${cwd}/args.txt`, "mine");
        Deno.writeTextFileSync(`${cwd}/walker.sh`, WALKER);
        const args = [
          "run",
          "-A",
          `${ROOT}main.ts`,
          "check",
          "shadowlife",
          "--args-file",
          "--",
          "sh",
          "walker.sh",
        ];
        const { stdout } = await new Deno.Command(Deno.execPath(), { args, cwd }).output();
        assertMatch(
          new TextDecoder().decode(stdout),
          /^holds +A gatherer starts.*\nFAILS .*\nholds +A file that is not there.* of \d+ rules hold/s,
        );
        assertEquals(Deno.readTextFileSync(`${cwd}/args.txt`), "mine");
        assertEquals([...Deno.readDirSync(cwd)].length, 2);
      }),
  );
}
