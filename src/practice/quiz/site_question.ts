import { Listing } from "../model/listing.ts";
import type { Question } from "../question.ts";
import { feedbackHtml, givenHtml, preHtml, programHtml, sentenceHtml } from "./markup.ts";

const ONE_LINE = "<p>Type your answer on one line, with one space between the printed lines.</p>";

export interface SiteAnswer {
  /** HTML for a choice, and plain text for an answer that is typed. */
  readonly content: string;
  readonly isRight: boolean;
  readonly feedbackHtml: string;
}

/** A question in one of the three forms that every course site can mark. */
export interface SiteQuestion {
  readonly form: "one choice" | "several choices" | "short answer";
  readonly html: string;
  readonly answers: readonly SiteAnswer[];
}

export function siteQuestionOf(question: Question): SiteQuestion {
  const { prompt, options, answer, wrongAnswers, kind, model, language } = question;
  const html = `<p>${sentenceHtml(prompt)}</p>${programHtml(question)}${givenHtml(question)}`;
  if (kind === "errors") {
    const answers = new Listing(model, language).partLines.map((line) => ({
      content: `Line ${line}`,
      isRight: answer.split(", ").includes(String(line)),
      feedbackHtml: "",
    }));
    return { form: "several choices", html, answers };
  }
  const answers = (options ?? [{ text: answer }, ...wrongAnswers]).map((option) => ({
    content: options ? preHtml(option.text) : option.text.replaceAll("\n", " "),
    isRight: option.text === answer,
    feedbackHtml: feedbackHtml(option),
  }));
  return options
    ? { form: "one choice", html, answers }
    : { form: "short answer", html: html + ONE_LINE, answers };
}
