import { strToU8, zipSync } from "fflate";
import { escapeMarkup } from "../../xray/escape_markup.ts";
import type { Question } from "../question.ts";
import { titleOf } from "./markup.ts";
import { LETTERS, marksFor, type Quiz } from "./quiz.ts";
import { type SiteAnswer, type SiteQuestion, siteQuestionOf } from "./site_question.ts";

const XML_HEAD = `<?xml version="1.0" encoding="UTF-8"?>`;
const QUIZ_FILE = "quiz.xml";
const CANVAS_TYPES: Readonly<Record<SiteQuestion["form"], string>> = {
  "one choice": "multiple_choice_question",
  "several choices": "multiple_answers_question",
  "short answer": "short_answer_question",
};

/** QTI 1.2. Versions of one question form a group, from which each student gets one. */
export function qtiXml(quiz: Quiz): string {
  const id = identifierOf(quiz);
  const entries = quiz.places.map((place, at) => {
    const items = place.map((question, version) =>
      itemXml(question, `${id}_${at + 1}${LETTERS[version]}`, `Question ${at + 1}`)
    );
    if (place.length === 1) return items[0];
    return `<section ident="${id}_${at + 1}" title="Question ${at + 1}">
<selection_ordering><selection><selection_number>1</selection_number>
<selection_extension><points_per_item>${marksFor(place[0])}</points_per_item></selection_extension>
</selection></selection_ordering>
${items.join("\n")}
</section>`;
  });
  return `${XML_HEAD}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="${id}" title="${titleOf(quiz)}"><section ident="root_section">
${entries.join("\n")}
</section></assessment>
</questestinterop>`;
}

/** The package that Canvas imports as a "QTI .zip file". */
export function qtiZip(quiz: Quiz): Uint8Array {
  const id = identifierOf(quiz);
  const manifest = `${XML_HEAD}
<manifest identifier="${id}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
<organizations/>
<resources><resource identifier="${id}" type="imsqti_xmlv1p2"><file href="${QUIZ_FILE}"/></resource></resources>
</manifest>`;
  return zipSync({ "imsmanifest.xml": strToU8(manifest), [QUIZ_FILE]: strToU8(qtiXml(quiz)) });
}

/** Canvas can replace a quiz that has the same identifier, so other questions get another. */
function identifierOf({ settings: { seed, language }, places }: Quiz): string {
  const checksum = places.flat().reduce((total, question) => (total ^ question.seed) >>> 0, 0);
  return `heirloom_${language}_${seed}_${checksum}`;
}

function itemXml(question: Question, id: string, title: string): string {
  const { form, html, answers } = siteQuestionOf(question);
  const isTyped = form === "short answer";
  const labelOf = (answer: SiteAnswer): string => `${id}_${answers.indexOf(answer)}`;
  const chosen = (answer: SiteAnswer): string =>
    `<varequal respident="response1">${
      isTyped ? escapeMarkup(answer.content) : labelOf(answer)
    }</varequal>`;
  const labels = answers.map((it) =>
    `<response_label ident="${labelOf(it)}">${material(it.content)}</response_label>`
  );
  const response = isTyped
    ? `<response_str ident="response1" rcardinality="Single"><render_fib><response_label ident="answer1"/></render_fib></response_str>`
    : `<response_lid ident="response1" rcardinality="${
      form === "one choice" ? "Single" : "Multiple"
    }">` +
      `<render_choice>${labels.join("\n")}</render_choice></response_lid>`;
  const right = form === "several choices"
    ? `<and>${
      answers.map((it) => it.isRight ? chosen(it) : `<not>${chosen(it)}</not>`).join("")
    }</and>`
    : chosen(answers.find(({ isRight }) => isRight)!);
  // Canvas takes every listed short answer for a right one, so wrong ones are left out.
  const explained = isTyped ? [] : answers.filter(({ feedbackHtml }) => feedbackHtml !== "");
  return [
    `<item ident="${id}" title="${title}"><itemmetadata><qtimetadata>`,
    metadata("question_type", CANVAS_TYPES[form]),
    metadata("points_possible", marksFor(question)),
    `</qtimetadata></itemmetadata><presentation>${material(html)}${response}</presentation>`,
    `<resprocessing><outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>`,
    ...explained.map((it) =>
      `<respcondition continue="Yes"><conditionvar>${chosen(it)}</conditionvar>` +
      `<displayfeedback feedbacktype="Response" linkrefid="${labelOf(it)}_fb"/></respcondition>`
    ),
    `<respcondition continue="No"><conditionvar>${right}</conditionvar>`,
    `<setvar action="Set" varname="SCORE">100</setvar></respcondition></resprocessing>`,
    ...explained.map((it) =>
      `<itemfeedback ident="${labelOf(it)}_fb"><flow_mat>${
        material(it.feedbackHtml)
      }</flow_mat></itemfeedback>`
    ),
    "</item>",
  ].join("\n");
}

function material(html: string): string {
  return `<material><mattext texttype="text/html">${escapeMarkup(html)}</mattext></material>`;
}

function metadata(label: string, entry: string | number): string {
  return `<qtimetadatafield><fieldlabel>${label}</fieldlabel><fieldentry>${entry}</fieldentry></qtimetadatafield>`;
}
