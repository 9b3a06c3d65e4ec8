import type { Tokens } from "marked";
import * as v from "valibot";
import { WORLD_NAMES } from "../../library/recipes.ts";
import { requireSound } from "../../formats/project/limits.ts";
import type { WrittenAssignment, WrittenStage } from "../assignment.ts";
import { Mistake } from "../mistake.ts";
import { FLAG, group, listOf, numberFrom, oneOf, TEXT, TEXTS } from "./entries.ts";
import { Form } from "./form.ts";
import { type Piece, piecesOf, type Section, sectionsOf } from "./markdown.ts";
import { findBlock, HINTS_TITLE, hintsIn, idOf, teachingIn } from "./read_exercise.ts";
import { readSceneAlone } from "./scene.ts";
import type { Surroundings } from "./surroundings.ts";
import { NOTES_LABEL, TELLING_LABEL, Typesetter } from "./typesetter.ts";
import { doubtsAbout, withheldAmong } from "./withheld.ts";

const MAX_STAGES = 20;
const MAX_RUBRIC_POINTS = 100;
const STARTER = /^\w+ starter (\S+)$/;
/** Any other block is refused: shown as text, it could be a mislabelled solution. */
const SHOWN_BLOCKS = ["text", "sh", "ts example"];
const OPENING_BLOCKS = ["assignment", "ts solution"];
const STAGE_BLOCKS = ["stage", "scene", "ts checks"];

const SETTINGS = group({
  world: v.optional(oneOf(WORLD_NAMES)),
  rubric: listOf(group({ line: TEXT, points: numberFrom(0, MAX_RUBRIC_POINTS) })),
});
const STAGE = group({
  lesson: v.optional(TEXT),
  step: v.optional(TEXT),
  checks: TEXTS,
  design: FLAG,
});

/** Reads one assignment's file, or throws the first `Mistake` in it. */
export function readAssignment(
  text: string,
  file: string,
  surroundings: Surroundings = {},
): WrittenAssignment {
  const id = idOf(file);
  const all = piecesOf(text, surroundings.warn);
  const withheld = withheldAmong(all, (it) => startsStage(it, all)).filter((it) => !isWorking(it));
  const shown = all.filter((it) => !withheld.includes(it));
  for (const doubt of doubtsAbout(shown)) surroundings.warn?.(doubt);
  const { opening: [heading, ...opening], sections } = sectionsOf(
    shown.filter((it) => !starterPathOf(it) && !isSolution(it)),
  );
  if (heading?.type !== "heading" || heading.depth !== 1) {
    throw new Mistake(heading?.line ?? 1, `An assignment starts with its title, as in "# A zoo".`);
  }
  if (sections.length === 0 || sections.length > MAX_STAGES) {
    throw new Mistake(
      heading.line,
      `An assignment has 1 to ${MAX_STAGES} stages, each under a ## heading.`,
    );
  }
  const typesetter = new Typesetter(surroundings);
  const settings = findBlock(opening, "assignment");
  const { world, rubric } =
    new Form(settings?.code ?? "", settings?.line ?? 1, SETTINGS, surroundings.warn).values;
  return {
    ...{ id, file, world },
    title: heading.text.replaceAll("`", ""),
    summaryHtml: typesetter.pieces(proseIn(opening, OPENING_BLOCKS)),
    rubric: rubric.map(({ line, points }) => ({
      id: `${id}: ${line}`,
      title: line,
      outOf: points,
    })),
    starter: starterIn(all),
    solution: findBlock(all, "ts solution"),
    stages: sections.map((section, at) => {
      // The notes that stand before the first stage are shown with it.
      const [from, to] = [at === 0 ? 0 : section.line, sections[at + 1]?.line ?? Infinity];
      const notes = withheld.filter(({ line }) => line > from && line < to);
      return {
        ...readStage(section, typesetter, surroundings),
        notesHtml: typesetter.notes(notes),
      };
    }),
    brief: shown.filter((it) =>
      it.type !== "html" && (it.type !== "code" || SHOWN_BLOCKS.includes(it.lang))
    )
      .map(({ raw }) => `${withoutAnswers(raw).trim()}\n`).join("\n"),
  };
}

/** A stage may be called "The solution", if it has a block that only a stage can have. */
function startsStage(heading: Piece, all: readonly Piece[]): boolean {
  const section = sectionsOf(all).sections.find(({ line }) => line === heading.line);
  return STAGE_BLOCKS.some((label) => findBlock(section?.pieces ?? [], label));
}

/** Such a block does its work wherever it stands, and is never shown as text. */
function isWorking(piece: Piece): boolean {
  return starterPathOf(piece) !== undefined ||
    (piece.type === "code" && [...OPENING_BLOCKS, ...STAGE_BLOCKS].includes(piece.lang));
}

function isSolution(piece: Piece): boolean {
  return piece.type === "code" && piece.lang === "ts solution";
}

/** A solution that has slipped into a list is kept from the brief, as it is from the page. */
function withoutAnswers(markdown: string): string {
  return markdown.replace(
    /(`{3,}|~{3,})(.*)[^]*?(\1|$)/g,
    (block, _fence, label: string) =>
      [TELLING_LABEL, NOTES_LABEL].some((it) => it.test(label.trim())) ? "" : block,
  );
}

function readStage(
  { title, line, pieces }: Section,
  typesetter: Typesetter,
  surroundings: Surroundings,
): Omit<WrittenStage, "notesHtml"> {
  const prose = proseIn(pieces, STAGE_BLOCKS);
  const hintsAt = prose.findIndex((it) => it.type === "heading" && HINTS_TITLE.test(it.text));
  const [told, hints] = hintsAt < 0
    ? [prose, []]
    : [prose.slice(0, hintsAt), prose.slice(hintsAt + 1)];
  const [settings, scene] = [findBlock(pieces, "stage"), findBlock(pieces, "scene")];
  const form = new Form(settings?.code ?? "", settings?.line ?? line, STAGE, surroundings.warn);
  const teaching = teachingIn(form, surroundings);
  if (teaching.lesson && surroundings.lessonCalled && !surroundings.lessonCalled(teaching.lesson)) {
    form.doubt(["lesson"], "names no lesson, so the stage links to none");
  }
  return {
    ...{ title, line, ...teaching },
    html: typesetter.pieces(told),
    hintsHtml: hintsIn({ title, line, pieces: hints }, typesetter),
    scene: scene && readSceneAlone(scene, surroundings.warn),
    keepsDesign: form.values.design,
    named: form.claims(["checks"], form.values.checks),
    checks: findBlock(pieces, "ts checks"),
  };
}

function proseIn(pieces: readonly Piece[], blocks: readonly string[]): Piece[] {
  return pieces.filter((piece) => {
    if (piece.type !== "code" || SHOWN_BLOCKS.includes(piece.lang)) return true;
    if (blocks.includes(piece.lang)) return false;
    const known = [...blocks, ...SHOWN_BLOCKS, "ts starter FILE"].join(", ");
    throw new Mistake(
      piece.line,
      `A "${piece.lang ?? ""}" block cannot stand here. These can: ${known}.`,
    );
  });
}

function starterPathOf(piece: Piece): string | undefined {
  return piece.type === "code" ? STARTER.exec(piece.lang ?? "")?.[1] : undefined;
}

function starterIn(pieces: readonly Piece[]): Record<string, string> {
  let files: Record<string, string> = {};
  for (const piece of pieces.filter(starterPathOf)) {
    const path = starterPathOf(piece)!;
    if (Object.hasOwn(files, path)) {
      throw new Mistake(piece.line, `The starter has a "${path}" already.`);
    }
    files = { ...files, [path]: `${(piece as Tokens.Code).text}\n` };
    try {
      requireSound(files);
    } catch (error) {
      throw new Mistake(piece.line, (error as Error).message);
    }
  }
  if (Object.keys(files).some((path) => path.endsWith(".ts"))) return files;
  throw new Mistake(1, `An assignment needs a block such as "ts starter main.ts".`);
}
