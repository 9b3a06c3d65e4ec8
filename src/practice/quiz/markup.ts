// The HTML that a printed test and a course site's quiz share.
import { escapeMarkup } from "../../xray/escape_markup.ts";
import { LANGUAGE_NAMES } from "../model/program.ts";
import type { Option, Question } from "../question.ts";
import type { Quiz } from "./quiz.ts";

export function titleOf({ settings }: Quiz): string {
  return `Inheritance in ${LANGUAGE_NAMES[settings.language]}`;
}

/** A sentence that may have `code` in it. */
export function sentenceHtml(text: string): string {
  return escapeMarkup(text).replace(/`([^`]+)`/g, "<code>$1</code>");
}

export function preHtml(text: string): string {
  return `<pre>${escapeMarkup(text)}</pre>`;
}

/** The numbers are part of the text, because a course site removes style sheets. */
export function programHtml({ source }: Question): string {
  const lines = source.trimEnd().split("\n");
  return preHtml(lines.map((line, at) => `${String(at + 1).padStart(2)}  ${line}`).join("\n"));
}

/** What a question gives besides its program: the output to aim for, or the lines to order. */
export function givenHtml({ goal, pieces }: Question): string {
  if (goal !== undefined) return `<p>Output:</p>${preHtml(goal)}`;
  return pieces ? `<p>Lines:</p>${preHtml(pieces.join("\n"))}` : "";
}

/** Why a wrong answer is wrong. */
export function feedbackHtml({ misconception }: Option): string {
  if (!misconception) return "";
  return sentenceHtml(
    `This answer fits a wrong belief: “${misconception.belief}” ${misconception.truth}`,
  );
}
