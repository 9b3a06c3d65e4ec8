// How an answer to each kind of lesson question is stored, and whether it is right.
import { Random } from "../core/random.ts";
import { comparable } from "../practice/question.ts";
import type { Option, Prediction } from "./lesson.ts";

/** An answer is stored as one text. Several options are a JSON list of their texts. */
export function storedAnswer({ kind }: Prediction, chosen: readonly Option[]): string {
  return kind === "one" ? chosen[0].text : JSON.stringify(chosen.map(({ text }) => text));
}

/**
 * The options that a stored answer stands for, or undefined if it no longer fits the question.
 * A typed answer always fits, and may stand for none of them.
 */
export function optionsIn({ kind, options }: Prediction, answer: string): Option[] | undefined {
  if (kind === "typed") {
    const matches = (text: string): boolean =>
      comparable(text.replaceAll("`", "")) === comparable(answer.replaceAll("`", ""));
    return options.filter(({ text, was }) => [text, ...was].some(matches)).slice(0, 1);
  }
  const chosen = (kind === "one" ? [answer] : textsIn(answer)).map((text) =>
    options.find((it) => it.text === text) ?? options.find(({ was }) => was.includes(text))
  );
  const isWhole = kind !== "order" || chosen.length === options.length;
  return isWhole && chosen.every((option) => option !== undefined) ? chosen : undefined;
}

export function isRightAnswer(prediction: Prediction, answer: string): boolean {
  const { kind, options } = prediction;
  const chosen = optionsIn(prediction, answer) ?? [];
  if (kind === "order") return options.every(({ text }, at) => chosen[at]?.text === text);
  if (kind === "several") return options.every((it) => it.isRight === chosen.includes(it));
  return chosen[0]?.isRight ?? false;
}

/** The options as they are offered. Lines to order are mixed, in the same way every time. */
export function optionsAsAsked({ kind, options }: Prediction): readonly Option[] {
  if (kind !== "order") return options;
  const mixed = [...options];
  const random = new Random(options.map(({ text }) => text).join().length);
  while (mixed.every(({ text }, at) => text === options[at].text)) random.shuffle(mixed);
  return mixed;
}

/** A stored answer as a person would read it. */
export function answerInWords(prediction: Prediction, answer: string): string {
  if (prediction.kind === "typed") return answer;
  const texts = optionsIn(prediction, answer)?.map(({ text }) => text) ?? [answer];
  return texts.join(prediction.kind === "order" ? " → " : "; ");
}

/** An answer from when the question had one right option is a single text, and not a list. */
function textsIn(answer: string): string[] {
  try {
    const texts: unknown = JSON.parse(answer);
    return Array.isArray(texts) ? texts.map(String) : [answer];
  } catch {
    return [answer];
  }
}
