import { escapeMarkup } from "../../xray/escape_markup.ts";
import { diagramSvg } from "../diagram_svg.ts";
import type { Option, Question } from "../question.ts";
import { topicOf } from "../topics/mod.ts";
import { givenHtml, preHtml, programHtml, sentenceHtml, titleOf } from "./markup.ts";
import { LETTERS, marksFor, type Quiz, totalMarks, versionsOf } from "./quiz.ts";

export const PAPER_STYLE = `
.paper { font: 10.5pt/1.35 system-ui, sans-serif; break-after: page; }
.paper:last-child { break-after: auto; }
.paper h1 { font-size: 16pt; margin: 0 0 0.4em; }
.paper p { margin: 0.3em 0; }
.paper pre, .paper code { font: 9pt/1.3 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
.paper pre { margin: 0; white-space: pre-wrap; }
.paper table { width: 100%; border-collapse: collapse; }
.paper th, .paper td { padding: 0.3em 0.5em; border: 1px solid #888; text-align: left; vertical-align: top; }
.paper td pre { white-space: pre; }
.paper tr, .paper-question { break-inside: avoid; }
.paper .paper-question { margin-top: 0.8em; padding-top: 0.4em; border-top: 1px solid #888; }
.paper-marks { float: right; margin-left: 1em; }
.paper-columns { display: flex; flex-wrap: wrap; gap: 0.5em 1.5em; }
.paper-columns > pre { flex: 1 1 auto; min-width: 0; }
.paper-columns > div { flex: 0 1 15em; }
.paper-columns > div:has(svg) { flex-basis: 22em; }
.paper-option { display: flex; gap: 0.7em; margin: 0.5em 0; }
.paper-option svg { max-width: 100%; min-width: 0; height: auto; }
.paper-box { height: 10em; margin-top: 0.4em; border: 1px solid #888; }
.paper-box.short { height: 2.5em; }
`;

/** A whole page to print: each version of the test, and then the keys on pages of their own. */
export function paperDocument(quiz: Quiz): string {
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>${titleOf(quiz)}</title><style>${PAPER_STYLE}</style></head>
<body>
${testsHtml(quiz)}
${keysHtml(quiz)}
</body>
</html>`;
}

export function testsHtml(quiz: Quiz): string {
  return versionsOf(quiz).map((questions, version) =>
    `<section class="paper"><h1>${headingOf(quiz, version)}</h1>
<p>Name: ______________________________ Marks: ______ out of ${totalMarks(quiz)}</p>
${questions.map(questionHtml).join("\n")}</section>`
  ).join("\n");
}

export function keysHtml(quiz: Quiz): string {
  return versionsOf(quiz).map((questions, version) =>
    `<section class="paper"><h1>Key: ${headingOf(quiz, version)}</h1>
<p>${totalMarks(quiz)} marks in all. Made from the seed ${quiz.settings.seed}.</p>
<table><thead><tr><th>No.</th><th>Marks</th><th>Answer</th><th>What a wrong answer shows</th></tr></thead>
${questions.map(keyRow).join("\n")}</table></section>`
  ).join("\n");
}

export function questionHtml(question: Question, at: number): string {
  const marks = marksFor(question);
  return `<div class="paper-question"><p><span class="paper-marks">[${marks} ${
    marks === 1 ? "mark" : "marks"
  }]</span>
<b>${at + 1}.</b> ${sentenceHtml(question.prompt)}</p>
<div class="paper-columns">${programHtml(question)}<div>${givenHtml(question)}${
    answerSpace(question)
  }</div></div></div>`;
}

/** The room for a written answer does not depend on the answer, so it gives nothing away. */
function answerSpace({ options, kind, model }: Question): string {
  if (!options) {
    return `<p>Your answer:</p><div class="paper-box ${kind === "errors" ? "short" : ""}"></div>`;
  }
  return "<p>Circle one letter:</p>" +
    options.map(({ text, arrows }, at) =>
      `<div class="paper-option"><b>${LETTERS[at]}</b>${
        arrows ? diagramSvg(model, arrows) : preHtml(text)
      }</div>`
    ).join("");
}

function headingOf(quiz: Quiz, version: number): string {
  return titleOf(quiz) + (quiz.settings.versions > 1 ? `, version ${LETTERS[version]}` : "");
}

function keyRow(question: Question, at: number): string {
  const { options, answer, wrongAnswers, target, kind } = question;
  const letterOf = (text: string): string => LETTERS[options!.findIndex((it) => it.text === text)];
  const wrong = options?.filter((it) => it.misconception) ??
    wrongAnswers.filter(({ misconception }) => topicOf(misconception!) === topicOf(target));
  const meaning = ({ text, misconception }: Option): string => {
    const given = options
      ? `<b>${letterOf(text)}</b>`
      : `<code>${escapeMarkup(text.replaceAll("\n", " / "))}</code>`;
    return `<p>${given}: “${sentenceHtml(misconception!.belief)}”</p>`;
  };
  const right = options
    ? `<b>${letterOf(answer)}</b>`
    : preHtml(kind === "errors" ? `${answer.includes(",") ? "Lines" : "Line"} ${answer}` : answer);
  return `<tr><th>${at + 1}</th><td>${marksFor(question)}</td><td>${right}</td><td>${
    wrong.map(meaning).join("")
  }</td></tr>`;
}
