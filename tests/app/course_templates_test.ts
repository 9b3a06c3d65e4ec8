import { assert, assertEquals } from "@std/assert";
import { INSERTIONS, NEW_FILES } from "../../src/app/screens/courses/templates.ts";
import { mistakeInAssignment, mistakeInExercise } from "../../src/authoring/trying.ts";
import type { MaterialKind } from "../../src/authoring/course_files.ts";
import { CLAIM_EXAMPLES, judge } from "../../src/course/checking/claims.ts";
import { rehearse } from "../../src/course/checking/rehearse.ts";
import { readAssignment } from "../../src/course/reading/read_assignment.ts";
import { readExercise } from "../../src/course/reading/read_exercise.ts";
import { readLesson } from "../../src/course/reading/read_lesson.ts";
import { theGear } from "../marking/marking_gear.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";

/** A new file, with everything on the Insert menu put in twice: from its start, and from its end. */
function withEverything(kind: MaterialKind): string {
  let text = NEW_FILES[kind]("New");
  for (const cursor of [0, Infinity]) {
    for (const { insertInto } of INSERTIONS[kind]) {
      const { at, text: added } = insertInto(text, cursor);
      text = text.slice(0, at) + added + text.slice(at);
    }
  }
  return text;
}

permittedTest(
  "a new lesson, exercise and assignment work, with all that can be inserted",
  async () => {
    const { prepareLesson } = await import("../../src/course/checking/prepare.ts");
    const { prepareTeachersExercise } = await import("../../src/marking/prepare_exercise.ts");
    const { prepareAssignment } = await import("../../src/marking/prepare_assignment.ts");
    const [apparatus, { marker }] = [await theTextbook(), await theGear()];
    const { compiler, textbook } = apparatus;
    const { steps } = prepareLesson(
      readLesson(withEverything("lesson"), "a.md"),
      compiler,
      textbook,
    );
    assertEquals([steps.length, steps.flatMap((step) => rehearse(step, apparatus))], [9, []]);
    const written = readExercise(withEverything("exercise"), "b.md");
    const exercise = prepareTeachersExercise(written, compiler);
    assertEquals([exercise.checks.length, exercise.graded!.checks.length], [3, 5]);
    assertEquals(await mistakeInExercise(written, exercise, [], marker), undefined);
    const brief = readAssignment(withEverything("assignment"), "c.md");
    const assignment = prepareAssignment(brief, compiler);
    assertEquals([assignment.stages.length, await mistakeInAssignment(brief, assignment, marker)], [
      3,
      undefined,
    ]);
  },
);

Deno.test("every claim that the editor offers has a known form", () => {
  for (const claim of CLAIM_EXAMPLES) {
    try {
      judge(claim, {} as never);
    } catch (error) {
      assert(!(error as Error).message.includes("no known form"), claim);
    }
  }
});

permittedTest("every link in the manual leads to a section that is there", async () => {
  const { readManual } = await import("../../src/build/site/manual.ts");
  const pages = readManual();
  const links = [...JSON.stringify(pages).matchAll(/#\/manual\/([\w-]+)\?at=([\w-]+)/g)];
  const broken = links.filter(([, name, anchor]) =>
    !pages.find((page) => page.name === name)?.sections.some((it) => it.anchor === anchor)
  );
  assert(links.length > 10);
  assertEquals(broken.map(([link]) => link), []);
});
