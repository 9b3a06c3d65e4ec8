import { assert, assertEquals } from "@std/assert";
import { storedAnswer } from "../../src/course/answers.ts";
import type { Lesson, Prediction } from "../../src/course/lesson.ts";
import { TeacherLink } from "../../src/live/links/teacher_link.ts";
import { ClassRecord } from "../../src/live/protocol/class_record.ts";
import type { Fact } from "../../src/live/protocol/facts.ts";
import { Polling } from "../../src/live/votes/polling.ts";
import { answerKeyOf, PracticeBallot, questionOn } from "../../src/live/votes/practice_ballot.ts";
import { PredictionBallot } from "../../src/live/votes/prediction_ballot.ts";
import { barsFor } from "../../src/live/votes/tally.ts";
import { resultsOf } from "../../src/live/votes/vote_report.ts";
import { judge } from "../../src/practice/question.ts";
import { misconceptionNamed, MISCONCEPTIONS } from "../../src/practice/topics/mod.ts";
import entries from "../samples/live_class_v1.json" with { type: "json" };
import { BALLOT } from "./classroom.ts";

/** An option that starts with `+` is right. */
function prediction(kind: Prediction["kind"], ...texts: string[]): Prediction {
  const options = texts.map((text) => (
    {
      text: text.replace("+", ""),
      isRight: text.startsWith("+"),
      was: [],
      html: "",
      whyHtml: "",
      means: [],
    }
  ));
  return { kind, questionHtml: "", options };
}

const answerWith = (asked: Prediction, ...places: number[]) =>
  storedAnswer(asked, places.map((at) => asked.options[at]));

const barsOf = (asked: Prediction, answers: string[], isRevealed: boolean) =>
  barsFor(new PredictionBallot(asked), [answers], isRevealed)
    .map(({ label, isRight, counts }) => `${label} ${counts}${isRight ? " right" : ""}`);

Deno.test("where several options can be chosen, each counts once for each student", () => {
  const asked = prediction("several", "+a", "b", "+c");
  const answers = [answerWith(asked, 0, 2), answerWith(asked, 0, 0, 0), "nonsense"];
  assertEquals(barsOf(asked, answers, false), ["A 2", "B 0", "C 1"]);
  assertEquals(barsOf(asked, answers, true), ["A 2 right", "B 0", "C 1 right"]);
});

Deno.test("typed answers give nothing away before the reveal, and a student's words are never shown", () => {
  const asked = prediction("typed", "+`Woof`", "Meow");
  const answers = ["Ada is silly", "ada  is SILLY", "meow", "woof ", "Ada is silly", "MEOW"];
  assertEquals(barsOf(asked, answers, false), ["Answer 1 3", "Answer 2 2", "Answer 3 1"]);
  assertEquals(barsOf(asked, answers, true), ["`Woof` 1 right", "Meow 2", "Other answers 3"]);
});

Deno.test("an order is named by the numbers of its lines", () => {
  const asked = prediction("order", "a", "b", "c");
  const answers = [answerWith(asked, 2, 0, 1), answerWith(asked, 2, 0, 1)];
  assertEquals(barsOf(asked, answers, true), ["1, 2, 3 0 right", "3, 1, 2 2"]);
});

Deno.test("a vote on a practice question is judged as practice judges it, and every vote is in one bar", () => {
  for (const [seed, { id, onlyIn = "typescript" }] of MISCONCEPTIONS.entries()) {
    const question = questionOn({
      type: "practice",
      misconception: id,
      level: 2,
      language: onlyIn,
      seed,
    })!;
    const ballot = new PracticeBallot(answerKeyOf(question), question.options);
    const answers = (question.options ?? [{ text: question.answer }, ...question.wrongAnswers]).map(
      ({ text }) => text,
    );
    for (const answer of answers) {
      const { isRight, misconception } = judge(question, answer);
      assertEquals(ballot.errorsIn(answer), isRight ? [] : [`“${misconception!.belief}”`]);
    }
    const bars = barsFor(ballot, [answers], true);
    assertEquals(bars.reduce((sum, { counts }) => sum + counts[0], 0), answers.length);
    assertEquals(bars.filter(({ isRight }) => isRight).map(({ counts }) => counts), [[1]]);
  }
});

Deno.test("with nobody to vote, one click reveals, and the question is asked afresh next time", () => {
  const link = new TeacherLink(undefined, () => 1);
  const polling = new Polling(link, { type: "prediction", lesson: "l", step: "s" }, BALLOT);
  polling.open();
  polling.advance();
  assert(polling.isRevealed);
  polling.leave();
  assertEquals(polling.stage, "first vote");
  polling.setHands(1, [{ answer: "A", count: 2 }]);
  polling.advance();
  polling.leave();
  polling.open();
  assertEquals(polling.stage, "discussion");
});

Deno.test("a stored class says what to teach again, even where a question is gone", () => {
  const record = new ClassRecord(
    entries["large/class/cccccccccccccccccccccccccccccccc"].value.facts as Fact[],
  );
  const asked = prediction("one", "+Only Yellow's `move`", "Only Creature's `move`");
  const title = "Two methods, one name";
  const steps = [{ key: title, title, blocks: [{ type: "prediction", prediction: asked }] }];
  const lesson = { slug: "03-overriding", title: "Overriding", steps } as unknown as Lesson;
  assertEquals(resultsOf(record, [lesson]).map(({ rounds, error }) => [rounds, error]), [
    [[{ round: 1, right: 3, outOf: 4 }], {
      words: `“${misconceptionNamed("both-versions-run")!.belief}”`,
      count: 1,
    }],
    [[{ round: 1, right: 0, outOf: 1 }, { round: 2, right: 1, outOf: 1 }], undefined],
  ]);
  assertEquals(resultsOf(record, []).at(-1), { about: title, rounds: [] });
});
