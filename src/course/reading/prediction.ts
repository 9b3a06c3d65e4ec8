import type { Listing } from "../exercise.ts";
import type { Option, Prediction } from "../lesson.ts";
import { FLAG, group, listOf, TEXT, TEXTS } from "./entries.ts";
import { Form } from "./form.ts";
import type { Surroundings } from "./surroundings.ts";
import type { Typesetter } from "./typesetter.ts";

const PREDICTION = group({
  question: TEXT,
  options: listOf(group({ say: TEXT, was: TEXTS, why: TEXT, right: FLAG, means: TEXTS })),
});

/** Reads a `predict` block. Beside a scene, its answer must say what it means there. */
export function readPrediction(
  { code, line }: Listing,
  hasScene: boolean,
  typesetter: Typesetter,
  warn: Surroundings["warn"],
): Prediction {
  const form = new Form(code, line, PREDICTION, warn);
  const options = form.values.options.map(({ say, was, why, right, means }, index): Option => {
    const at = (name: string): [string, number, string] => ["options", index, name];
    if (right && hasScene && means.length === 0) {
      throw form.mistake(at("right"), `needs "means" beside it, so that the answer can be checked`);
    }
    const formerly = form.plainTextAt(at("say"));
    return {
      text: say,
      was: formerly === say ? was : [...was, formerly],
      html: typesetter.phrase(say, form.lineOf(at("say"))),
      whyHtml: typesetter.phrase(why, form.lineOf(at("why"))),
      isRight: right,
      means: form.claims(at("means"), means),
    };
  });
  if (options.length < 2) throw form.mistake(["options"], "needs at least two");
  if (new Set(options.map(({ text }) => text)).size < options.length) {
    throw form.mistake(["options"], "must all differ");
  }
  if (options.filter(({ isRight }) => isRight).length !== 1) {
    throw form.mistake(["options"], `needs exactly one with "right: true"`);
  }
  const questionHtml = typesetter.phrase(form.values.question, form.lineOf(["question"]));
  return { questionHtml, options };
}
