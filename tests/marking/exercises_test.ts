import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { workshopCode } from "../../src/compiler/code.ts";
import { codeOf } from "../../src/course/lesson.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { Engine } from "../../src/runs/engine.ts";
import { evaluate, type TracedGuest } from "../../src/compiler/traced_modules.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";
import { LESSON_TEXTS } from "../course/lesson_texts.ts";
import { DESIGN } from "./answers/design.ts";
import { EXAM_TOPICS } from "./answers/exam_topics.ts";
import { FIRST_STEPS } from "./answers/first_steps.ts";
import { TYPES } from "./answers/types.ts";
import { complaintsIn, theGear } from "./marking_gear.ts";

const ANSWERS = { ...FIRST_STEPS, ...TYPES, ...DESIGN, ...EXAM_TOPICS };
const LESSON_COUNT = 17;

permittedTest("every lesson has two exercises, each with hints and answers to try", async () => {
  const { exercises, mistakes } = await theGear();
  assertEquals(mistakes, []);
  assertEquals(exercises.map(({ id }) => id), Object.keys(ANSWERS));
  const byLesson = Map.groupBy(exercises, ({ lesson }) => lesson);
  assertEquals([...byLesson.values()].filter(({ length }) => length >= 2).length, LESSON_COUNT);
  for (const { id, hintsHtml, step } of exercises) {
    assert(step !== undefined, `${id} names no step`);
    assert(hintsHtml.length >= 2 && ANSWERS[id].wrong.length >= 2, id);
  }
});

permittedTest(
  "each exercise follows a real lesson, and the editor takes every Change step",
  async () => {
    const { adviser, exercises } = await theGear();
    for (const { lesson } of exercises) assert(`${lesson}.md` in LESSON_TEXTS, lesson);
    const steps = Object.entries(LESSON_TEXTS).flatMap(([file, text]) =>
      readLesson(text, file).steps
    );
    const blocks = steps.flatMap((step) => codeOf(step, "ts", "change") ?? []);
    assert(blocks.length > 0);
    for (const { code } of blocks) assert(adviser.compile(workshopCode(code)).compiled, code);
  },
);

for (const [id, { right, starterSays, wrong }] of Object.entries(ANSWERS)) {
  permittedTest(`${id}: right answers pass, and wrong ones are told why not`, async () => {
    const gear = await theGear();
    const exercise = gear.exercise(id);
    const solution = exercise.solution!;
    for (const source of [solution, right]) {
      const verdict = await gear.marker.mark(exercise, workshopCode(source));
      assert(verdict.passed, `${source}\n${complaintsIn(verdict)}`);
    }
    const attempts = wrong.map(({ from, to, says }) => [solution.replace(from, to), says]);
    for (const [source, says] of [[exercise.starter, starterSays], ...attempts]) {
      const verdict = await gear.marker.mark(exercise, workshopCode(source));
      assert(!verdict.passed, `This passed:\n${source}`);
      assertStringIncludes(complaintsIn(verdict), says);
    }
  });

  permittedTest(`${id}: its solution draws no warning, and plays in its scene`, async () => {
    const { adviser, exercise } = await theGear();
    const { solution, scene } = exercise(id);
    const { diagnostics, compiled } = adviser.compile(workshopCode(solution!));
    assertEquals(diagnostics, []);
    const guest = evaluate<TracedGuest>(compiled!.program.script);
    const engine = new Engine((await theTextbook()).modules, guest);
    if (scene === undefined) {
      return assertEquals(engine.answer({ type: "program" }).failure, undefined);
    }
    assertEquals(engine.answer({ type: "start", spec: scene.spec }).failure, undefined);
    assertEquals(engine.answer({ type: "seek", tick: scene.run || 100 }).failure, undefined);
  });
}
