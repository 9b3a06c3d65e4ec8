import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { existsSync } from "node:fs";
import { EXAMPLE_LESSON } from "../support/example_lesson.ts";
import { heirloom, inTempFolder } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";

const lineOf = (text: string) => EXAMPLE_LESSON.split(text)[0].split("\n").length;

permittedTest(
  "mistakes in a teacher's lessons stop the build, each with its file, line and cause",
  () =>
    inTempFolder(async (folder) => {
      const write = (name: string, from: string, to: string) =>
        Deno.writeTextFileSync(`${folder}/${name}`, EXAMPLE_LESSON.replace(from, to));
      write("a.md", "Yellow is at 1, 2", "Yellow is at 1, 0");
      write("b.md", "Yellow.move", "Yellow.mov");
      write("03-overriding.md", "", "");
      const scribble = `(globalThis as any).Deno.writeTextFileSync(${
        JSON.stringify(`${folder}/scribble`)
      }, "");`;
      write("c.md", "```quote\nYellow.move", "```ts run\n" + scribble);
      const { code, err } = await heirloom("build", "--lessons", folder, "--out", `${folder}/site`);
      assertEquals(code, 1);
      assertStringIncludes(
        err,
        `a.md:${lineOf("Yellow is at 1, 2")}: Expected "Yellow is at 1, 0", but saw: 1, 2.`,
      );
      assertStringIncludes(err, `b.md:${lineOf("Yellow.move")}: Yellow declares no mov.`);
      assertStringIncludes(err, "03-overriding.md:1: Another lesson is called");
      assertStringIncludes(err, "c.md:");
      assert(!existsSync(`${folder}/site`) && !existsSync(`${folder}/scribble`));
    }),
);
