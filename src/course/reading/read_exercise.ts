import type { Tokens } from "marked";
import * as v from "valibot";
import type { Glossary } from "../lesson.ts";
import { Mistake } from "../mistake.ts";
import { group, TEXT, wholeNumberTo } from "./entries.ts";
import { Form } from "./form.ts";
import { type Piece, piecesOf, sectionsOf, Typesetter } from "./markdown.ts";
import { stemOf } from "./names.ts";
import { readScene } from "./scene.ts";
import type { Listing, WrittenExercise } from "../exercise.ts";

const BLOCKS = ["exercise", "scene", "ts starter", "ts solution", "ts checks", "ts hidden checks"];
const MAX_ORDER = 1_000;
const SETTINGS = group({
  lesson: v.optional(TEXT),
  step: v.optional(TEXT),
  order: v.nullish(wholeNumberTo(MAX_ORDER), MAX_ORDER),
});
/** `heirloom mark all` means every exercise. */
export const EVERY_EXERCISE = "all";

/** Reads one exercise file, or throws the first `Mistake` in it. */
export function readExercise(text: string, file: string, glossary?: Glossary): WrittenExercise {
  const id = stemOf(file);
  if (!/^[a-z0-9][a-z0-9-]*$/.test(id) || id === EVERY_EXERCISE) {
    throw new Mistake(
      1,
      `An exercise's file name is its ID: small letters, digits and hyphens, but not "${EVERY_EXERCISE}".`,
    );
  }
  const pieces = piecesOf(text);
  const { opening: [heading, ...task], sections } = sectionsOf(pieces.filter((it) => !isBlock(it)));
  if (heading?.type !== "heading" || heading.depth !== 1) {
    throw new Mistake(
      heading?.line ?? 1,
      `An exercise starts with its title, as in "# A lazy Red".`,
    );
  }
  const hints = sections.find(({ title }) => title === "Hints")?.pieces
    .find((piece): piece is Piece & Tokens.List => piece.type === "list");
  const typesetter = new Typesetter(glossary);
  const settings = findBlock(pieces, "exercise");
  const { lesson, step, order } =
    new Form(settings?.code ?? "", settings?.line ?? 1, SETTINGS).values;
  const scene = requireBlock(pieces, "scene");
  const checks = requireBlock(pieces, "ts checks");
  const hiddenChecks = findBlock(pieces, "ts hidden checks");
  if (hiddenChecks && hiddenChecks.line < checks.line) {
    throw new Mistake(hiddenChecks.line, "Put the hidden checks after the other checks.");
  }
  return {
    id,
    file,
    lesson,
    step,
    order,
    title: heading.text.replaceAll("`", ""),
    taskHtml: typesetter.pieces(task),
    hintsHtml: (hints?.items ?? []).map((item) => typesetter.phrase(item.text, hints!.line)),
    scene: readScene(scene.code, scene.line, undefined),
    starter: `${requireBlock(pieces, "ts starter").code}\n`,
    solution: requireBlock(pieces, "ts solution"),
    checks,
    hiddenChecks,
  };
}

/** Any other block would be shown in the task, and a mislabelled solution must not be. */
function isBlock(piece: Piece): boolean {
  if (piece.type !== "code" || piece.lang === "text") return false;
  if (BLOCKS.includes(piece.lang)) return true;
  const known = [...BLOCKS, "text"].join(", ");
  throw new Mistake(
    piece.line,
    `There is no "${piece.lang ?? ""}" block. The blocks are ${known}.`,
  );
}

function findBlock(pieces: readonly Piece[], label: string): Listing | undefined {
  const [first, second] = pieces.flatMap((piece) =>
    piece.type === "code" && piece.lang === label ? [{ code: piece.text, line: piece.line }] : []
  );
  if (second) throw new Mistake(second.line, `An exercise has only one "${label}" block.`);
  return first;
}

function requireBlock(pieces: readonly Piece[], label: string): Listing {
  const block = findBlock(pieces, label);
  if (block === undefined) throw new Mistake(1, `An exercise needs a "${label}" block.`);
  return block;
}
