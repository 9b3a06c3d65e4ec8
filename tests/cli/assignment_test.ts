import { assertEquals, assertMatch, assertThrows } from "@std/assert";
import manual from "../../docs/assignments.md" with { type: "text" };
import { Mistake } from "../../src/course/mistake.ts";
import { readAssignment } from "../../src/course/reading/read_assignment.ts";
import type { Mark } from "../../src/marking/gradebook.ts";
import { denoTest, heirloom, inTempFolder } from "../support/heirloom.ts";
import { permittedTest } from "../support/permissions.ts";
import { theTextbook } from "../support/textbook.ts";

const ZOO = /````md\n(.*?)````/s.exec(manual)![1];

permittedTest(
  "a starter on disk has its brief, and its test passes",
  () =>
    inTempFolder(async (folder) => {
      assertEquals((await heirloom("new", folder, "--from", "project-lawn")).code, 0);
      assertMatch(
        Deno.readTextFileSync(`${folder}/BRIEF.md`),
        /^# Lawn defense\n\n.*## Write it up/s,
      );
      assertEquals((await denoTest(folder)).code, 0);
    }),
);

permittedTest(
  "the manual's assignment is set and marked, and its solution reaches no student",
  () =>
    inTempFolder(async (folder) => {
      Deno.mkdirSync(`${folder}/assignments`);
      Deno.writeTextFileSync(`${folder}/assignments/zoo.md`, ZOO);
      for (const student of ["ann", "bo"]) {
        await heirloom("new", `${folder}/class/${student}`, "--from", "zoo", "--lessons", folder);
      }
      assertEquals(
        Deno.readTextFileSync(`${folder}/class/ann/BRIEF.md`).includes("override speak"),
        false,
      );
      Deno.writeTextFileSync(
        `${folder}/class/ann/lion.ts`,
        `import { Animal } from "./animal.ts";\nexport class Lion extends Animal { speak = () => "roar"; }`,
      );
      const marks: Mark[] = JSON.parse(
        (await heirloom("mark", "zoo", `${folder}/class`, "--json", "--lessons", folder)).out,
      );
      assertEquals(
        marks.map(({ student, checks }) => [
          student,
          ...checks.map((it) => `${it.stage} ${it.group} ${it.passed}`),
        ]),
        [
          ["ann", "1 tests false", "1 behaviour true"],
          ["bo", "1 tests false", "1 behaviour false"],
        ],
      );
      const { teacherAssignments } = await import("../../src/build/course/site_assignments.ts");
      const { compiler, script } = await theTextbook();
      Deno.writeTextFileSync(
        `${folder}/assignments/mute.md`,
        ZOO.replace('return "roar"', 'return ""'),
      );
      const mistakes: string[] = [];
      const site = JSON.stringify(await teacherAssignments(folder, compiler, script, mistakes));
      assertEquals([site.includes("A Lion roars"), site.includes("override speak")], [true, false]);
      assertMatch(mistakes.join(), /^\S.*mute.md:\d+: The solution fails/);
    }),
);

permittedTest("a mistake in an assignment's file is reported at its line", async () => {
  const { prepareAssignment } = await import("../../src/marking/prepare_assignment.ts");
  const { compiler } = await theTextbook();
  for (
    const [from, to, says] of [
      ["tests-pass", "test-pass", `The nearest is "tests-pass"`],
      ["```ts checks", "```ts hidden checks", "cannot stand here"],
      ["```ts solution", "```ts answer", "cannot stand here"],
      ["starter animal.ts", "starter ../animal.ts", "outside its folder"],
      ["lesson: 03", "leson: 03", "is not one of"],
    ]
  ) {
    const text = ZOO.replace(from, to);
    const { line } = assertThrows(
      () => prepareAssignment(readAssignment(text, "zoo.md"), compiler),
      Mistake,
      says,
    );
    assertEquals(text.split("\n")[line - 1].includes(to), true, to);
  }
});
