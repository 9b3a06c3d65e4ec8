import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { readAssignment } from "../../src/course/reading/read_assignment.ts";
import { readExercise } from "../../src/course/reading/read_exercise.ts";
import "../support/permissions.ts";

const fenced = (label: string, code: string) => `\`\`\`${label}\n${code}\n\`\`\``;
const TITLES = [
  "Solution",
  "Teacher's notes",
  "**Teachers’ Notes:**",
  "Model answer 2",
  "Solution (teacher only)",
  "Solution to stage 1",
  "Mark scheme",
  "For the teacher",
];
const HEADINGS = ["##", "###", "####"].flatMap((marks) => TITLES.map((it) => `${marks} ${it}`));

Deno.test("what stands under a teacher's heading in an assignment is only in the notes", () => {
  for (const heading of HEADINGS) {
    const secret = `${heading}\n\nSECRET\n\n##### More\n\n${fenced("ts", "SECRET();")}`;
    const { stages, ...rest } = readAssignment(
      [
        "# A zoo",
        secret,
        fenced("ts starter main.ts", "// Begin."),
        "## Cats",
        "### Answer these questions\n\nWhy?",
        fenced("stage", "checks: [a]"),
        "### Hints\n\n- Purr.",
        secret,
        "## The solution",
        fenced("stage", "checks: [b]"),
      ].join("\n\n"),
      "zoo.md",
    );
    const forStudents = JSON.stringify([rest, stages.map((it) => ({ ...it, notesHtml: "" }))]);
    assert(!forStudents.includes("SECRET"), heading);
    assertEquals(stages[0].notesHtml.split("SECRET").length, 5);
    assertEquals(stages.map(({ title }) => title), ["Cats", "The solution"]);
    assertEquals([stages[0].hintsHtml, rest.starter], [["Purr."], { "main.ts": "// Begin.\n" }]);
    assertStringIncludes(stages[0].html, "Why?");
  }
});

Deno.test("the same headings are left out of an exercise, and a bold label is pointed out", () => {
  const blocks = ["ts starter", "ts solution", "ts checks"].map((label) => fenced(label, ""));
  for (const heading of HEADINGS) {
    const warnings: string[] = [];
    const { taskHtml, hintsHtml } = readExercise(
      [
        "# Cats",
        "**Solution:** purr.",
        `${heading}\n\nSECRET`,
        "## Hints\n\n- Purr.",
        `${heading}\n\n- SECRET`,
        fenced("scene", "world: forest"),
        ...blocks,
      ].join("\n\n"),
      "cats.md",
      { warn: (doubt) => warnings.push(doubt.in("cats.md")) },
    );
    assertEquals([taskHtml.includes("SECRET"), hintsHtml], [false, ["Purr."]], heading);
    assertStringIncludes(warnings.join(), "cats.md:3: Students see this.");
  }
});
