import { assert, assertEquals } from "@std/assert";
import { Random } from "../../src/core/random.ts";
import { KINDS } from "../../src/practice/kinds/mod.ts";
import { makeQuestion } from "../../src/practice/make_question.ts";
import { Mastery } from "../../src/practice/mastery.ts";
import { Listing } from "../../src/practice/model/listing.ts";
import { type Language, LANGUAGES } from "../../src/practice/model/program.ts";
import { partingOf } from "../../src/practice/parting.ts";
import { judge, type Question } from "../../src/practice/question.ts";
import { makeQuiz, marksFor } from "../../src/practice/quiz/quiz.ts";
import { LEVELS } from "../../src/practice/topics/author.ts";
import {
  askableIn,
  misconceptionNamed,
  MISCONCEPTIONS,
  topicOf,
  topicsIn,
} from "../../src/practice/topics/mod.ts";
import type { Misconception, Topic } from "../../src/practice/topics/topic.ts";
import { LESSON_TEXTS } from "../course/lesson_texts.ts";

function practise(
  mastery: Mastery,
  topic: Topic,
  count: number,
  answer: (question: Question) => string,
  seed = 1,
) {
  const [random, recent] = [new Random(seed), [] as Misconception[]];
  for (let asked = 0; asked < count; asked++) {
    const question = makeQuestion(mastery.nextOrder(topic.misconceptions, recent, random));
    recent.push(question.target);
    mastery = new Mastery(mastery.after(question, judge(question, answer(question))));
  }
  return mastery;
}

const beginner = (language: Language) => new Mastery({ language, beliefs: {} });
const rightly = ({ answer }: Question) => answer;
/** Goes by the belief's own rules, and not by what the question says of its wrong answers. */
const believing = (belief: Misconception) => (question: Question) => {
  const { kind, model: program, language, target, prompt, source } = question;
  for (let seed = 0; seed < 500; seed++) {
    const material = {
      program,
      language,
      target,
      listing: new Listing(program, language),
      random: new Random(seed),
    };
    const posed = KINDS[kind].pose(material);
    if (posed?.prompt === prompt && (posed.source ?? source) === source) {
      return posed.answerBy(belief)?.text ?? "";
    }
  }
  throw new Error("The question could not be posed again.");
};

Deno.test("each misconception is diagnosed within ten questions, and is gone after right answers", () => {
  for (const language of LANGUAGES) {
    for (const belief of askableIn(language, MISCONCEPTIONS)) {
      const topic = topicOf(belief);
      const mastery = practise(beginner(language), topic, 10, believing(belief));
      assertEquals(mastery.diagnosed.map(({ id }) => id), [belief.id]);
      assert(!mastery.mastered.includes(topic));
      assertEquals(practise(mastery, topic, 4, rightly).diagnosed, []);
    }
  }
});

Deno.test("a student with no misconception is told of none, and masters each topic", () => {
  for (const language of LANGUAGES) {
    for (const topic of topicsIn(language)) {
      const mastery = practise(beginner(language), topic, 3 * topic.misconceptions.length, rightly);
      assert(MISCONCEPTIONS.every((it) => mastery.of(it).shown === 0));
      assertEquals(mastery.mastered.map(({ id }) => id), [topic.id]);
    }
  }
});

Deno.test("every question has one right option, and a place where its belief goes wrong", () => {
  const kinds = new Set<string>();
  for (const target of MISCONCEPTIONS) {
    for (const level of LEVELS) {
      for (let seed = 0; seed < 6; seed++) {
        const question = makeQuestion({ target, level, seed, language: target.onlyIn ?? "java" });
        const { options, answer, wrongAnswers, kind, model } = question;
        kinds.add(kind);
        assertEquals(wrongAnswers[0].misconception, target);
        if (options) {
          assertEquals(options.filter((it) => !it.misconception).map(({ text }) => text), [answer]);
        }
        if (kind !== "diagram" && kind !== "gap") assert(partingOf(model, target), question.source);
      }
    }
  }
  assertEquals([...kinds].sort(), Object.keys(KINDS).sort());
});

Deno.test("believing that assignment copies goes wrong at the assignment", () => {
  const target = misconceptionNamed("assignment-copies")!;
  const { model, source } = makeQuestion({
    target,
    level: 1,
    seed: 1,
    language: "typescript",
    kind: "typed",
  });
  const line = new Listing(model, "typescript").lineOf(partingOf(model, target)!.part);
  assert(/^const \w+: \w+ = \w+;$/.test(source.split("\n")[line - 1]), source);
});

Deno.test("a misconception overrides one method, and names a step of a lesson", () => {
  for (const { id, evaluator, checker, illustrator, taughtIn: [lesson, step] } of MISCONCEPTIONS) {
    const { prototype } = (evaluator ?? checker ?? illustrator)!;
    assertEquals(
      Object.getOwnPropertyNames(prototype).filter((name) => name !== "constructor").length,
      1,
      id,
    );
    const [, text] = Object.entries(LESSON_TEXTS).find(([file]) => file.includes(lesson))!;
    assert(text.includes(`\n## ${step}\n`), id);
  }
});

Deno.test("a typed answer may differ in spacing and capitals, and in nothing else", () => {
  const question = { answer: "Woof\n1 2", wrongAnswers: [] } as unknown as Question;
  assert(judge(question, " woof \r\n1  2\n").isRight);
  assert(!judge(question, "Woof\n12").isRight);
});

Deno.test("versions match in belief, level and marks, and a swap changes one question", () => {
  const settings = {
    topics: topicsIn("java"),
    count: 22,
    seed: 5,
    language: "java",
    versions: 4,
  } as const;
  const { places } = makeQuiz(settings);
  for (const place of places) {
    assertEquals(
      new Set(place.map((it) => [it.target.id, it.level, it.kind, marksFor(it)].join())).size,
      1,
    );
    assertEquals(new Set(place.map(({ source }) => source)).size, 4);
  }
  const swapped = makeQuiz({ ...settings, swaps: [0, 0, 1] }).places;
  assertEquals(places.flatMap(([{ source }], at) => source === swapped[at][0].source ? [] : [at]), [
    2,
  ]);
});

Deno.test("each outcome of a cast is often the right one, and all three are always offered", () => {
  const targets = MISCONCEPTIONS.filter(({ kinds }) => kinds.includes("outcome"));
  for (const level of LEVELS) {
    const questions = targets.flatMap((target) =>
      Array.from(
        { length: 30 },
        (_, seed) => makeQuestion({ target, level, seed, language: "java", kind: "outcome" }),
      )
    );
    assert(questions.every(({ options }) => options?.length === 3));
    const counts = [...Map.groupBy(questions, rightly).values()].map(({ length }) => length);
    assertEquals(counts.length, 3);
    assert(Math.max(...counts) <= questions.length / 2, `Level ${level}: ${counts}`);
  }
});
