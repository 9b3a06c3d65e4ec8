import { delimiter } from "node:path";
import { assert, assertEquals } from "@std/assert";
import { playedProgram } from "../../src/course/checking/played_program.ts";
import { PlayedScene } from "../../src/course/checking/played_scene.ts";
import { rehearse } from "../../src/course/checking/rehearse.ts";
import { codeOf, hasScene } from "../../src/course/lesson.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { findProgram, mustSkip } from "../support/programs.ts";
import { inTempFolder } from "../support/heirloom.ts";
import { theTextbook } from "../support/textbook.ts";
import { LESSON_TEXTS } from "./lesson_texts.ts";

const ignore = mustSkip(findProgram(["javac", "javac.exe"]), "javac");
const QUICK_START = ["-J-XX:TieredStopAtLevel=1", "-J-Xshare:auto"];

async function run(program: string, args: string[], cwd: string) {
  const { success, stdout, stderr } = await new Deno.Command(program, { args, cwd }).output();
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  return { success, out, err };
}

async function javac(folder: string, name: string, source: string) {
  await Deno.writeTextFile(`${folder}/${name}.java`, source);
  return await run("javac", [
    ...QUICK_START,
    "-cp",
    "classes",
    "-d",
    name === "Main" ? "classes" : "checks",
    `${name}.java`,
  ], folder);
}

/** A snippet is declarations, statements, or declarations and then statements. */
function asJavaFile(snippet: string) {
  const [, declarations, statements] =
    /^((?:\s*(?:(?:abstract |final )?class|interface) [^\n]*(?:\}(?=\n|$)|[^]*?\n\}))*)([^]*)$/
      .exec(snippet)!;
  return `import java.util.*;\n${declarations}
class Check { public static void main(String[] args) {\n${statements}\n} }`;
}

async function runCheck(folder: string) {
  const path = ["checks", "classes"].join(delimiter);
  const { out, err } = await run("java", ["-cp", path, "Check"], folder);
  return { printed: out.trimEnd().split(/\r?\n/), thrown: /java\.\w+\.(\w+)/.exec(err)?.[1] };
}

export function testJavaOf(file: string) {
  const text = LESSON_TEXTS[file];
  Deno.test(`${file}: Java prints what TypeScript prints, and compiles what the lesson says`, {
    ignore,
  }, async () => {
    const { prepareLesson } = await import("../../src/course/checking/prepare.ts");
    const apparatus = await theTextbook();
    const { steps } = prepareLesson(readLesson(text, file), apparatus.compiler, apparatus.textbook);
    await inTempFolder(async (folder) => {
      for (const step of steps.filter((step) => codeOf(step, "java", "run"))) {
        assertEquals(
          (await javac(folder, "Main", codeOf(step, "java", "run")!.code)).err,
          "",
          step.title,
        );
        const { out, err } = await run("java", ["-cp", "classes", "Main"], folder);
        assertEquals(err, "");
        const { printed } = hasScene(step)
          ? new PlayedScene(step, apparatus.modules)
          : playedProgram(step, apparatus.modules, []);
        assertEquals(out.trimEnd().split(/\r?\n/), printed);
      }
      // Snippets see the classes of the lesson's Java programs.
      for (
        const step of steps.filter((step) =>
          codeOf(step, "ts", "check") || codeOf(step, "java", "check")
        )
      ) {
        const claims = JSON.stringify([step.claims?.expect, step.blocks]);
        assert(
          /"Java (compiles it"|does not compile it"|prints |throws )/.test(claims),
          `"${step.title}" must say what Java does`,
        );
        assert(
          !codeOf(step, "ts", "check") || /"it (compiles|does not compile)"/.test(claims),
          `"${step.title}" must say what TypeScript does`,
        );
        const { success, err } = await javac(
          folder,
          "Check",
          asJavaFile(codeOf(step, "java", "check")!.code),
        );
        assert(
          !/symbol: +class|illegal start/.test(err),
          `"${step.title}" fails for the wrong reason: ${err}`,
        );
        const mustRun = success && /"Java (prints|throws) /.test(claims);
        const java = { compiles: success, ...mustRun && await runCheck(folder) };
        assertEquals(
          rehearse(step, apparatus, java).map((mistake) => `${mistake.in(file)} ${err}`),
          [],
        );
      }
    });
  });
}
