import type { Option, Prediction } from "../lesson.ts";
import { Form } from "./form.ts";
import type { Typesetter } from "./markdown.ts";

/** Reads a `predict` block. */
export function readPrediction(text: string, line: number, typesetter: Typesetter): Prediction {
  const form = Form.read(text, line, ["question", "options"]);
  const options = form.forms("options", ["say", "why", "right", "means"]).map((option): Option => {
    const isRight = option.flag("right");
    if (isRight && option.claims("means").length === 0) {
      throw option.mistake("right", `needs "means" beside it, so that the answer can be checked`);
    }
    return {
      text: option.required("say"),
      html: typesetter.phrase(option.required("say"), option.line),
      whyHtml: typesetter.phrase(option.required("why"), option.line),
      isRight,
      means: option.claims("means"),
    };
  });
  if (options.length < 2) throw form.mistake("options", "needs at least two");
  if (new Set(options.map(({ text }) => text)).size < options.length) {
    throw form.mistake("options", "must all differ");
  }
  if (options.filter(({ isRight }) => isRight).length !== 1) {
    throw form.mistake("options", `needs exactly one with "right: true"`);
  }
  return { questionHtml: typesetter.phrase(form.required("question"), form.line), options };
}
