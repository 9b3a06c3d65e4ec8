import { assert, assertEquals, assertThrows } from "@std/assert";
import "../support/permissions.ts";
import { isRightAnswer, optionsAsAsked, optionsIn } from "../../src/course/answers.ts";
import { predictionOf } from "../../src/course/lesson.ts";
import { Mistake } from "../../src/course/mistake.ts";
import { readLesson, stepTitlesIn } from "../../src/course/reading/read_lesson.ts";
import { KINDS_LESSON } from "./question_kinds.ts";

const { steps } = readLesson(KINDS_LESSON, "kinds.md");
const [typed, several, order] = steps.map((step) => predictionOf(step)!);

Deno.test("a typed answer may differ in spacing and capitals", () => {
  const answers = [" woof  2", "Woof2", "Hello 2", "Meow"];
  assertEquals(answers.map((it) => isRightAnswer(typed, it)), [true, false, false, false]);
  assertEquals(optionsIn(typed, "hello 2"), [typed.options[1]]);
});

Deno.test("several options are right only if all the right ones are chosen, and no other", () => {
  const answers = [["guarded", "public"], ["public"], ["public", "private", "protected"]];
  assertEquals(answers.map((it) => isRightAnswer(several, JSON.stringify(it))), [
    true,
    false,
    false,
  ]);
  assertEquals(optionsIn(several, `["gone"]`), undefined);
});

Deno.test("lines are offered in a wrong order, and only the listed order is right", () => {
  const answerOf = (options: typeof order.options) =>
    JSON.stringify(options.map(({ text }) => text));
  assert(isRightAnswer(order, answerOf(order.options)));
  assert(!isRightAnswer(order, answerOf(optionsAsAsked(order))));
});

Deno.test("a question that cannot be marked is a mistake", () => {
  for (
    const [from, to] of [["kind: several", ""], ["kind: order", "kind: sort"], [
      "right: true, why: The o",
      "why: The o",
    ]]
  ) {
    assertThrows(() => readLesson(KINDS_LESSON.replace(from, to), "kinds.md"), Mistake);
  }
});

Deno.test("a renamed step is stored under its former title, and still answers to it", () => {
  assertEquals([steps[0].title, steps[0].key, steps[0].notesHtml], ["Type it", "Write it", ""]);
  assert(stepTitlesIn(KINDS_LESSON).includes("Write it"));
  assertThrows(
    () => readLesson(KINDS_LESSON.replace("Write it", "Put in order"), "kinds.md"),
    Mistake,
  );
});
