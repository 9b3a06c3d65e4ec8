import * as v from "valibot";
import type { Listing } from "../exercise.ts";
import { type Option, type Prediction, QUESTION_KINDS } from "../lesson.ts";
import { FLAG, group, listOf, oneOf, TEXT, TEXTS } from "./entries.ts";
import { Form } from "./form.ts";
import type { Surroundings } from "./surroundings.ts";
import type { Typesetter } from "./typesetter.ts";

const PREDICTION = group({
  question: TEXT,
  kind: v.optional(oneOf(QUESTION_KINDS), "one"),
  options: listOf(
    group({ say: TEXT, was: TEXTS, why: v.optional(TEXT), right: FLAG, means: TEXTS }),
  ),
});

/** Reads a `predict` block. Beside a scene or a program, its answer must say what it means there. */
export function readPrediction(
  { code, line }: Listing,
  isPlayed: boolean,
  typesetter: Typesetter,
  warn: Surroundings["warn"],
): Prediction {
  const form = new Form(code, line, PREDICTION, warn);
  const { kind } = form.values;
  const options = form.values.options.map(({ say, was, why, right, means }, index): Option => {
    const at = (name: string): [string, number, string] => ["options", index, name];
    if (why === undefined && kind !== "order") throw form.mistake(at("why"), "is missing here");
    if (right && kind === "order") {
      throw form.mistake(at("right"), "has no use here. List the lines in their right order");
    }
    if (right && isPlayed && means.length === 0) {
      throw form.mistake(at("right"), `needs "means" beside it, so that the answer can be checked`);
    }
    const formerly = form.plainTextAt(at("say"));
    return {
      text: say,
      was: formerly === say ? was : [...was, formerly],
      html: typesetter.phrase(say, form.lineOf(at("say"))),
      whyHtml: typesetter.phrase(why ?? "", form.lineOf(at("why"))),
      isRight: right || kind === "order",
      means: form.claims(at("means"), means),
    };
  });
  const cause = whatIsWrongWith({ kind, options }, isPlayed);
  if (cause) throw form.mistake(["options"], cause);
  const questionHtml = typesetter.phrase(form.values.question, form.lineOf(["question"]));
  return { questionHtml, kind, options };
}

function whatIsWrongWith(
  { kind, options }: Omit<Prediction, "questionHtml">,
  isPlayed: boolean,
): string | undefined {
  const different = new Set(options.map(({ text }) => text)).size;
  const right = options.filter(({ isRight }) => isRight);
  if (kind === "order") {
    if (different < 2) return "needs at least two different lines";
    const isUnchecked = isPlayed && options.every(({ means }) => means.length === 0);
    return isUnchecked
      ? `needs "means" beside a line, so that the order can be checked`
      : undefined;
  }
  if (options.length < 2 && kind !== "typed") return "needs at least two";
  if (different < options.length) return "must all differ";
  if (kind !== "one") {
    return right.length === 0 ? `needs at least one with "right: true"` : undefined;
  }
  if (right.length === 1) return undefined;
  return `needs exactly one with "right: true"${
    right.length > 1 ? `, unless the question has "kind: several"` : ""
  }`;
}
