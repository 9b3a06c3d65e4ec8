import { assertEquals } from "@std/assert";
import { PROGRESS_FORMAT } from "../../src/app/progress/lesson_progress.ts";
import { workshopCode } from "../../src/compiler/code.ts";
import { PlayedScene } from "../../src/course/checking/played_scene.ts";
import { codeOf, predictionOf } from "../../src/course/lesson.ts";
import { optionFor } from "./stored_option.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import release1 from "../samples/lesson_steps_v1.json" with { type: "json" };
import release2 from "../samples/lesson_steps_v2.json" with { type: "json" };
import work from "../samples/work_v1.json" with { type: "json" };
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";
import { LESSON_TEXTS } from "./lesson_texts.ts";

/** All that a release could store of a step: its title, an answer, and its code once changed. */
interface StoredStep {
  title: string;
  right?: string;
  wrong?: string[];
  draft?: string;
}

const stepsOf = (slug: string) => readLesson(LESSON_TEXTS[`${slug}.md`], `${slug}.md`).steps;

function testAnswersOf(release: number, slug: string, stored: StoredStep[]) {
  Deno.test(`${slug}: release ${release}'s steps keep their places, and its answers their verdicts`, () => {
    const steps = stepsOf(slug);
    assertEquals(steps.map(({ key }) => key), stored.map(({ title }) => title));
    for (const [at, { title, right, wrong = [] }] of stored.entries()) {
      // A new question would undo a step that was only seen.
      assertEquals(predictionOf(steps[at]) !== undefined, right !== undefined, title);
      for (const answer of [right ?? [], wrong].flat()) {
        assertEquals(optionFor(steps[at], answer)?.isRight, answer === right, answer);
      }
    }
  });
}

for (const [slug, stored] of Object.entries<StoredStep[]>(release2)) testAnswersOf(2, slug, stored);

for (const [slug, stored] of Object.entries<StoredStep[]>(release1)) {
  testAnswersOf(1, slug, stored);

  permittedTest(`${slug}: code that was changed in release 1 still plays in its step`, async () => {
    const { compiler, modules } = await theTextbook();
    for (const [at, step] of stepsOf(slug).entries()) {
      const { draft } = stored[at];
      if (draft === undefined) continue;
      assertEquals(codeOf(step, "ts", "change")?.role, "change");
      assertEquals(compiler.check(workshopCode(draft)), []);
      const played = new PlayedScene({
        ...step,
        scene: step.scene!,
        program: compiler.compileGuest(workshopCode(draft)),
      }, modules);
      assertEquals(played.failure, undefined, step.title);
    }
  });
}

Deno.test("progress as release 1 stored it leads to today's step and option", () => {
  const { value } = JSON.parse(work.entries["lesson progress"]);
  const { seen, answers } = PROGRESS_FORMAT.read(value, 1)["03-overriding"];
  const steps = stepsOf("03-overriding").filter(({ key }) => seen.includes(key));
  assertEquals(steps.map((step) => optionFor(step, answers[step.key])?.isRight), [
    undefined,
    true,
  ]);
});
