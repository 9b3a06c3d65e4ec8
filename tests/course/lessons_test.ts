import { assert, assertEquals } from "@std/assert";
import glossaryText from "../../docs/glossary.md" with { type: "text" };
import { rehearse } from "../../src/course/checking/rehearse.ts";
import { codeOf, predictionOf, type Step } from "../../src/course/lesson.ts";
import { Mistake } from "../../src/course/mistake.ts";
import { readGlossary } from "../../src/course/reading/glossary.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { ROOT } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";
import { compileTextbook, theTextbook } from "../support/textbook.ts";
import { LESSON_TEXTS } from "./lesson_texts.ts";

const glossary = readGlossary(glossaryText);
const read = (file: string) => readLesson(LESSON_TEXTS[file], file, { glossary });

/** Gives each mistake, thrown or found, as `file:line: cause`. */
function mistakesIn(file: string, find: () => Mistake[]) {
  try {
    return find().map((mistake) => mistake.in(file)).join("\n");
  } catch (error) {
    if (error instanceof Mistake) return error.in(file);
    throw error;
  }
}

async function rehearseInFull(file: string, apparatus: Awaited<ReturnType<typeof theTextbook>>) {
  const { changedStep, prepareLesson } = await import("../../src/course/checking/prepare.ts");
  const { compiler, textbook } = apparatus;
  return mistakesIn(file, () =>
    prepareLesson(read(file), compiler, textbook).steps
      .flatMap((step) => [step, changedStep(step, compiler) ?? []].flat())
      .flatMap((step) => rehearse(step, apparatus)));
}

for (const file of Object.keys(LESSON_TEXTS)) {
  Deno.test(`${file}: the scenes do what the steps say`, () => {
    const needsNoCompiler = (step: Step) => !codeOf(step, "ts", "run", "change");
    assertEquals(
      mistakesIn(
        file,
        () => read(file).steps.filter(needsNoCompiler).flatMap((step) => rehearse(step)),
      ),
      "",
    );
  });

  permittedTest(`${file}: its code, quotes and claims about calls hold too`, async () => {
    assertEquals(await rehearseInFull(file, await theTextbook()), "");
  });

  Deno.test(`${file}: has aims, six steps, two predictions, Java and notes`, () => {
    const { aimsHtml, summaryHtml, steps, notesHtml } = read(file);
    assert(aimsHtml.length >= 2 && summaryHtml !== "" && notesHtml !== "");
    assert(steps.length >= 6);
    assert(steps.filter(predictionOf).length >= 2);
    assert(steps.some((step) => codeOf(step, "java", "run")));
  });

  Deno.test(`${file}: shows no TypeScript that is neither quoted, run nor compiled`, () => {
    const typedIn = read(file).steps.filter((step) => codeOf(step, "ts", "show"));
    assertEquals(typedIn.map(({ title }) => title), []);
  });
}

permittedTest("every lesson in the folder is tested", () => {
  const files = [...Deno.readDirSync(`${ROOT}lessons`)].map(({ name }) => name).filter((name) =>
    name.endsWith(".md")
  );
  assertEquals(Object.keys(LESSON_TEXTS).sort(), files.sort());
});

permittedTest("changing a rule in Yellow makes a lesson fail", async () => {
  const path = "worlds/forest/yellow.ts";
  const changed = await compileTextbook((sources) => ({
    ...sources,
    [path]: sources[path].replace(
      "Direction.RIGHT, Direction.DOWN",
      "Direction.DOWN, Direction.RIGHT",
    ),
  }));
  assert(
    /^03-overriding\.md:\d+: Expected "Yellow is at/.test(
      await rehearseInFull("03-overriding.md", changed),
    ),
  );
});
