import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { codeOf } from "../../src/course/lesson.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { LESSON_TEXTS } from "../course/lesson_texts.ts";
import { denoTest, heirloom, inTempFolder } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";
import { testTemplates } from "./templates.ts";

const CAT =
  `import { Red } from "heirloom";\nexport class Cat<T> extends Red { static count = 0; }\n`;

testTemplates((name) => name === "comets");

permittedTest(
  "uml draws a folder that was made by hand, and new leaves it alone",
  () =>
    inTempFolder(async (folder) => {
      Deno.mkdirSync(`${folder}/src`);
      Deno.writeTextFileSync(`${folder}/src/cat.ts`, `\ufeff${CAT.replaceAll("\n", "\r\n")}`);
      const { out } = await heirloom("uml", folder, "--format", "plantuml");
      assertStringIncludes(out, "class Cat<T> {\n  {static} +count: number\n}");
      assertStringIncludes(out, "Red <|-- Cat");
      const refusals: [string[], string][] = [
        [["new", folder], "not an empty folder"],
        [["new", `${folder}/other`, "--from", "blanc"], "one of blank"],
        [["run", `${folder}/nowhere`], "There is no folder"],
        [["uml", folder, "--design"], "has no design.json"],
      ];
      for (const [args, cause] of refusals) {
        const { code, err } = await heirloom(...args);
        assert(code !== 0 && err.includes(cause), err);
      }
      assertEquals([...Deno.readDirSync(folder)].map(({ name }) => name), ["src"]);
    }),
);

permittedTest(
  "lesson 16's step at a terminal ends with the report that it shows",
  () =>
    inTempFolder(async (folder) => {
      const text = LESSON_TEXTS["16-testing.md"];
      const step = readLesson(text, "16-testing.md").steps.find((it) =>
        it.title === "At a terminal"
      )!;
      assertEquals((await heirloom("new", `${folder}/piles`)).code, 0);
      Deno.writeTextFileSync(`${folder}/piles/pile_test.ts`, codeOf(step, "ts", "run")!.code);
      const { out } = await denoTest(`${folder}/piles`);
      assertStringIncludes(out, text.match(/^ok \| .*/m)![0]);
    }),
);
