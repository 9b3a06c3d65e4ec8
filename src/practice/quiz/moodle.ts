import { escapeMarkup } from "../../xray/escape_markup.ts";
import type { Question } from "../question.ts";
import { titleOf } from "./markup.ts";
import { LETTERS, marksFor, type Quiz } from "./quiz.ts";
import { siteQuestionOf } from "./site_question.ts";

const FULL_CREDIT = 100;
/** Moodle accepts only the fractions in its own list, which have this many decimal places. */
const DECIMALS = 5;

/** Moodle XML. Versions of one question share a category, from which a quiz can draw at random. */
export function moodleXml(quiz: Quiz): string {
  const { versions, seed } = quiz.settings;
  const entries = quiz.places.flatMap((place, at) => {
    const name = `Question ${at + 1}`;
    if (versions === 1) return questionXml(place[0], name);
    const path = `$course$/top/${titleOf(quiz)} ${seed}/${name}`;
    return [
      `<question type="category"><category>${text(path)}</category></question>`,
      ...place.map((question, version) => questionXml(question, name + LETTERS[version])),
    ];
  });
  return `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${entries.join("\n")}\n</quiz>`;
}

function questionXml(question: Question, name: string): string {
  const { form, html, answers } = siteQuestionOf(question);
  const isTyped = form === "short answer";
  const credit = Number(
    (FULL_CREDIT / answers.filter(({ isRight }) => isRight).length).toFixed(DECIMALS),
  );
  // Without a penalty, ticking every line would earn full marks.
  const penalty = form === "several choices" ? -FULL_CREDIT : 0;
  return [
    `<question type="${isTyped ? "shortanswer" : "multichoice"}">`,
    `  <name>${text(name)}</name>`,
    `  <questiontext format="html">${text(html)}</questiontext>`,
    `  <defaultgrade>${marksFor(question)}</defaultgrade>`,
    isTyped
      ? "  <usecase>0</usecase>"
      : `  <single>${
        form === "one choice"
      }</single><shuffleanswers>0</shuffleanswers><answernumbering>none</answernumbering>`,
    ...answers.map(({ content, isRight, feedbackHtml }) =>
      `  <answer fraction="${isRight ? credit : penalty}" format="${
        isTyped ? "plain_text" : "html"
      }">` +
      `${text(content)}<feedback format="html">${text(feedbackHtml)}</feedback></answer>`
    ),
    "</question>",
  ].join("\n");
}

function text(content: string): string {
  return `<text>${escapeMarkup(content)}</text>`;
}
