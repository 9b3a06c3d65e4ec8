import type { Tokens } from "marked";
import { withCommas } from "../../core/with_commas.ts";
import type { Block, CodeBlock, CodeRole, Glossary, Lesson, Scene, Step } from "../lesson.ts";
import { codeOf, predictionOf } from "../lesson.ts";
import { Mistake } from "../mistake.ts";
import { type Piece, piecesOf, type Section, sectionsOf, Typesetter } from "./markdown.ts";
import { stemOf } from "./names.ts";
import { readPrediction } from "./prediction.ts";
import { readScene } from "./scene.ts";

export const MAX_LESSON_CHARACTERS = 200_000;
const NOTES_TITLE = /^teacher['’]?s notes$/i;
const CORE_MARK = /\s*★\s*$/;
const ROLES: Readonly<Record<string, readonly CodeRole[]>> = {
  ts: ["show", "run", "change", "check"],
  java: ["show", "run", "check"],
  text: ["show"],
};

/** Reads one lesson file, or throws the first `Mistake` in it. */
export function readLesson(text: string, file: string, glossary?: Glossary): Lesson {
  if (text.length > MAX_LESSON_CHARACTERS) {
    throw new Mistake(
      1,
      `A lesson holds at most ${withCommas(MAX_LESSON_CHARACTERS)} characters.`,
    );
  }
  const typesetter = new Typesetter(glossary);
  const { opening: [heading, ...opening], sections } = sectionsOf(piecesOf(text));
  if (heading?.type !== "heading" || heading.depth !== 1) {
    throw new Mistake(heading?.line ?? 1, `A lesson starts with its title, as in "# Overriding".`);
  }
  const steps: Step[] = [];
  for (const section of sections.filter(({ title }) => !NOTES_TITLE.test(title))) {
    steps.push(readStep(section, steps, typesetter));
  }
  if (steps.length === 0) {
    throw new Mistake(heading.line, `A lesson needs a step: a "##" heading with a scene.`);
  }
  const aims = opening.find((piece): piece is Piece & Tokens.List => piece.type === "list");
  return {
    slug: slugOf(file),
    file,
    title: heading.text.replace(CORE_MARK, "").replaceAll("`", ""),
    isCore: CORE_MARK.test(heading.text),
    summaryHtml: typesetter.pieces(opening.filter((piece) => piece !== aims)),
    aimsHtml: (aims?.items ?? []).map((item) => typesetter.phrase(item.text, aims!.line)),
    steps,
    notesHtml: typesetter.pieces(
      sections.find(({ title }) => NOTES_TITLE.test(title))?.pieces ?? [],
    ),
  };
}

export function slugOf(file: string): string {
  return stemOf(file).toLowerCase().replace(/[^a-z0-9]+/g, "-");
}

/** The titles of a lesson's steps, without the work of reading the steps themselves. */
export function stepTitlesIn(text: string): string[] {
  return sectionsOf(piecesOf(text)).sections.map(({ title }) => title)
    .filter((title) => !NOTES_TITLE.test(title));
}

function readStep(
  { title, line, pieces }: Section,
  earlier: readonly Step[],
  typesetter: Typesetter,
): Step {
  if (earlier.some((step) => step.title === title)) {
    throw new Mistake(line, `Two steps are called "${title}".`);
  }
  const blocks: Block[] = [];
  let scene: Scene | undefined;
  let notesHtml = "";
  for (const piece of pieces) {
    if (piece.type !== "code") blocks.push({ type: "prose", html: typesetter.pieces([piece]) });
    else if (piece.lang === "notes") {
      notesHtml += typesetter.pieces(notesIn(piece.text, piece.line));
    } else if (piece.lang !== "scene") {
      blocks.push(readBlock(piece.text, piece.lang, piece.line, blocks, typesetter));
    } else if (scene) throw new Mistake(piece.line, "A step has only one scene.");
    else scene = readScene(piece.text, piece.line, earlier.at(-1)?.scene);
  }
  if (scene === undefined) throw new Mistake(line, `The step "${title}" has no scene block.`);
  const editable = codeOf({ blocks }, "ts", "change");
  if (scene.change && !editable?.code.includes(scene.change.from)) {
    throw new Mistake(
      scene.line,
      `"change" needs a "ts change" block that contains "${scene.change.from}".`,
    );
  }
  return { title, line, blocks, scene, notesHtml };
}

function notesIn(text: string, fenceLine: number): Piece[] {
  return piecesOf(text).map((piece) => ({ ...piece, line: piece.line + fenceLine }));
}

function readBlock(
  text: string,
  label: string | undefined,
  line: number,
  blocks: Block[],
  typesetter: Typesetter,
): Block {
  if (label === "quote") {
    return { type: "quote", line, names: text.split(/[\s,]+/).filter(Boolean) };
  }
  if (label === "predict") {
    if (predictionOf({ blocks })) throw new Mistake(line, "A step has only one prediction.");
    return { type: "prediction", prediction: readPrediction(text, line, typesetter) };
  }
  const [word, role = "show"] = (label || "text").split(/\s+/) as [string, CodeRole?];
  const language =
    (word === "typescript" ? "ts" : word === "python" ? "text" : word) as CodeBlock["language"];
  if (!Object.hasOwn(ROLES, language) || !ROLES[language].includes(role)) {
    const known =
      "scene, quote, predict, notes, text, python, ts, ts run, ts change, ts check, java, java run, java check";
    throw new Mistake(line, `There is no "${label}" block. The blocks are ${known}.`);
  }
  const rivals: CodeRole[] = role === "show" ? [] : role === "check" ? [role] : ["run", "change"];
  if (codeOf({ blocks }, language, ...rivals)) {
    throw new Mistake(line, `This step has a "${label}" block already.`);
  }
  return { type: "code", line, language, role, code: text };
}
