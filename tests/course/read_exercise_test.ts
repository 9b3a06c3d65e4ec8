import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { Mistake } from "../../src/course/mistake.ts";
import { readExercise } from "../../src/course/reading/read_exercise.ts";
import { EXAMPLE_EXERCISE } from "../marking/example_exercise.ts";
import "../support/permissions.ts";

const read = (from: string | RegExp, to: string) =>
  readExercise(EXAMPLE_EXERCISE.replace(from, to), "pricey.md");

Deno.test("text under any other heading is part of the task", () => {
  const { taskHtml } = read(
    "## Hints",
    "## Your job\n\nBe dear.\n\n## Check your work\n\nRun it.\n\n## Hints",
  );
  assertStringIncludes(taskHtml, "77,000 sun.</p>\n<h2>Your job</h2>\n<p>Be dear.</p>");
  assertStringIncludes(taskHtml, "Run it.");
  assert(!/Solution|Hints/.test(taskHtml));
});

Deno.test("hints are kept however they are headed and written", () => {
  for (const heading of ["Hint", "hints:", "HINTS", "Hint 1"]) {
    const { hintsHtml } = read(
      /## Hints\n\n.*/,
      `## ${heading}\n\nOne.\n\n- Two.\n\n1. Three.\n\n## Hint 2\n\nFour.`,
    );
    assertEquals(hintsHtml, ["One.", "Two.", "Three.", "Four."]);
  }
});

Deno.test("text beside the solution stays out of the task, and is noted", () => {
  const text = EXAMPLE_EXERCISE.replace("## Solution", "## Model answer\n\nReturn 77000.");
  const warned: string[] = [];
  const { taskHtml } = readExercise(text, "a.md", {
    warn: ({ line }) => warned.push(text.split("\n")[line - 1]),
  });
  assert(!taskHtml.includes("Return"));
  assertEquals(warned, ["## Model answer"]);
});

Deno.test("a step or a listing that is wrong is refused at its line", () => {
  const lessonCalled = (slug: string) =>
    slug === "05-constructors"
      ? { slug, stepTitles: ["A class that is only a constructor"] }
      : undefined;
  for (
    const [from, to, says] of [
      ["step: A class", "step: Any class", `The nearest is "A class that is only a constructor"`],
      ["lesson: 05-constructors", "lesson: 05-builders", "no lesson called"],
      ["lesson: 05-constructors\nstep", "step", `needs a "lesson"`],
      ["## Checks", "```harmless\nPricey: left out\n```", "Say why"],
    ]
  ) {
    const text = EXAMPLE_EXERCISE.replace(from, to);
    const { line } = assertThrows(
      () => readExercise(text, "a.md", { lessonCalled }),
      Mistake,
      says,
    );
    assertStringIncludes(text.split("\n")[line - 1], to.split("\n")[1] ?? to);
  }
});
