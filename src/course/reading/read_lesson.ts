import type { Tokens } from "marked";
import { withCommas } from "../../core/with_commas.ts";
import type { Listing } from "../exercise.ts";
import type {
  Block,
  Change,
  Claims,
  CodeBlock,
  CodeRole,
  Lesson,
  QuoteBlock,
  Scene,
  Step,
} from "../lesson.ts";
import { codeOf, predictionOf } from "../lesson.ts";
import { Mistake } from "../mistake.ts";
import { readClaims } from "./claims_block.ts";
import { type Piece, piecesOf, type Section } from "./markdown.ts";
import { formerSlugOf, slugOf } from "./names.ts";
import { readPrediction } from "./prediction.ts";
import { readScene } from "./scene.ts";
import type { Surroundings } from "./surroundings.ts";
import { likelyLeaksIn, partsOf, splitOffNotes } from "./teacher_notes.ts";
import { NOTES_LABEL, Typesetter } from "./typesetter.ts";

export const MAX_LESSON_CHARACTERS = 200_000;
const CORE_MARK = /\s*★\s*$/;
const FORMER_TITLE = /^<!-- *former title: *(.+?) *-->\s*$/;
/** The blocks that are run, so that a claim about them can be checked. */
const PLAYED = /^(scene|(ts|typescript)\s+(run|change))$/;
const ROLES: Readonly<Record<string, readonly CodeRole[]>> = {
  ts: ["show", "run", "change", "check"],
  java: ["show", "run", "check"],
  text: ["show"],
};

/** Reads one lesson file, or throws the first `Mistake` in it. */
export function readLesson(text: string, file: string, surroundings: Surroundings = {}): Lesson {
  if (text.length > MAX_LESSON_CHARACTERS) {
    throw new Mistake(
      1,
      `A lesson holds at most ${withCommas(MAX_LESSON_CHARACTERS)} characters.`,
    );
  }
  const { warn } = surroundings;
  const typesetter = new Typesetter(surroundings, true);
  const parts = partsOf(piecesOf(text, warn));
  const [heading, ...rest] = parts.opening;
  if (heading?.type !== "heading" || heading.depth !== 1) {
    throw new Mistake(heading?.line ?? 1, `A lesson starts with its title, as in "# Overriding".`);
  }
  if (parts.steps.length === 0) {
    throw new Mistake(heading.line, `A lesson needs a step: a "##" heading.`);
  }
  for (const leak of likelyLeaksIn(parts)) warn?.(leak);
  const { shown: opening, notes } = splitOffNotes(rest);
  const aims = opening.find((piece): piece is Piece & Tokens.List => piece.type === "list");
  const summaryHtml = typesetter.pieces(opening.filter((piece) => piece !== aims));
  const aimsHtml = aims ? typesetter.items(aims) : [];
  const openingNotes = typesetter.takeNotes() + typesetter.notes(notes);
  const steps: Step[] = [];
  for (const section of parts.steps) steps.push(readStep(section, steps, typesetter, warn));
  const [slug, formerSlug] = [slugOf(file), formerSlugOf(file)];
  return {
    ...{ slug, file, summaryHtml, aimsHtml, steps },
    formerSlug: formerSlug === slug ? undefined : formerSlug,
    title: heading.text.replace(CORE_MARK, "").replaceAll("`", ""),
    isCore: CORE_MARK.test(heading.text),
    notesHtml: openingNotes + typesetter.notes(parts.notes),
  };
}

/** The present and former titles of a lesson's steps, without the work of reading the steps. */
export function stepTitlesIn(text: string): string[] {
  return partsOf(piecesOf(text)).steps.flatMap((
    { title, pieces },
  ) => [...new Set([title, formerTitleIn(pieces) ?? title])]);
}

function formerTitleIn([first]: readonly Piece[]): string | undefined {
  return FORMER_TITLE.exec(first?.raw ?? "")?.[1];
}

function readStep(
  { title, line, pieces }: Section,
  earlier: readonly Step[],
  typesetter: Typesetter,
  warn: Surroundings["warn"],
): Step {
  const formerTitle = formerTitleIn(pieces);
  const key = formerTitle ?? title;
  const taken = [title, key].find((name) =>
    earlier.some((it) => [it.title, it.key].includes(name))
  );
  if (taken !== undefined) throw new Mistake(line, `Two steps are called "${taken}".`);
  const { shown, notes } = splitOffNotes(pieces.slice(formerTitle === undefined ? 0 : 1));
  const isPlayed = shown.some((piece) => piece.type === "code" && PLAYED.test(piece.lang ?? ""));
  const blocks: Block[] = [];
  let scene: Scene | undefined;
  let claims: Claims | undefined;
  for (const piece of shown) {
    if (piece.type !== "code" || isProse(piece as Tokens.Code)) {
      const html = typesetter.pieces([piece]);
      if (html !== "") blocks.push({ type: "prose", html });
      continue;
    }
    const listing = { code: piece.text, line: piece.line };
    if (piece.lang === "scene") {
      if (scene) throw new Mistake(piece.line, "A step has only one scene.");
      scene = readScene(listing, earlier.findLast((step) => step.scene)?.scene, warn);
    } else if (piece.lang === "claims") {
      if (claims || shown.some((it) => it.type === "code" && it.lang === "scene")) {
        throw new Mistake(
          piece.line,
          `A step has its claims in one place: its scene, or one "claims" block.`,
        );
      }
      claims = readClaims(listing, warn);
    } else if (piece.lang === "predict") {
      if (predictionOf({ blocks })) {
        throw new Mistake(piece.line, "A step has only one prediction.");
      }
      const prediction = readPrediction(listing, isPlayed, typesetter, warn);
      blocks.push({ type: "prediction", prediction });
    } else if (piece.lang === "quote") blocks.push(readQuote(listing));
    else blocks.push(readCode(listing, piece.lang, blocks));
  }
  claims ??= scene && { expect: scene.expect, change: scene.change };
  requireCodeToFit(blocks, scene, claims?.change);
  return {
    key,
    title,
    line,
    blocks,
    scene,
    claims,
    notesHtml: typesetter.takeNotes() + typesetter.notes(notes),
  };
}

/** The typesetter deals with notes, and with a fence that is indented too far. */
function isProse({ lang = "", codeBlockStyle, text }: Tokens.Code): boolean {
  return NOTES_LABEL.test(lang) || (codeBlockStyle === "indented" && /^\s*(```|~~~)/.test(text));
}

function requireCodeToFit(
  blocks: readonly Block[],
  scene: Scene | undefined,
  change: Change | undefined,
): void {
  const running = codeOf({ blocks }, "ts", "run", "change");
  if (running && scene?.project !== undefined) {
    const advice = "Put it in the project, or give this scene a world of its own.";
    throw new Mistake(
      running.line,
      `A "ts ${running.role}" block cannot join a project. ${advice}`,
    );
  }
  if (change && !codeOf({ blocks }, "ts", "change")?.code.includes(change.from)) {
    throw new Mistake(
      change.line,
      `"change" needs a "ts change" block that contains "${change.from}".`,
    );
  }
}

function readQuote({ code, line }: Listing): QuoteBlock {
  const rows = code.split("\n").map((row) => row.split(/[\s,]+/).filter(Boolean));
  const lines = rows.flatMap((names, at) => names.map(() => line + 1 + at));
  return { type: "quote", line, names: rows.flat(), lines };
}

function readCode({ code, line }: Listing, label: string | undefined, blocks: Block[]): CodeBlock {
  const [word, role = "show"] = (label || "text").split(/\s+/) as [string, CodeRole?];
  const language =
    (word === "typescript" ? "ts" : word === "python" ? "text" : word) as CodeBlock["language"];
  if (!Object.hasOwn(ROLES, language) || !ROLES[language].includes(role)) {
    const known =
      "scene, claims, quote, predict, notes, text, python, ts, ts run, ts change, ts check, java, java run, java check";
    throw new Mistake(line, `There is no "${label}" block. The blocks are ${known}.`);
  }
  const rivals: CodeRole[] = role === "show" ? [] : role === "check" ? [role] : ["run", "change"];
  if (codeOf({ blocks }, language, ...rivals)) {
    throw new Mistake(line, `This step has a "${label}" block already.`);
  }
  return { type: "code", line, language, role, code };
}
