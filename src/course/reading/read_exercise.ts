import { closest } from "fastest-levenshtein";
import type { Tokens } from "marked";
import * as v from "valibot";
import type { Glossary } from "../lesson.ts";
import { Mistake } from "../mistake.ts";
import { type Entry, group, TEXT, wholeNumberTo } from "./entries.ts";
import { Form } from "./form.ts";
import { type Piece, piecesOf, type Section, sectionsOf, Typesetter } from "./markdown.ts";
import { stemOf } from "./names.ts";
import { readHarmless } from "./harmless.ts";
import { readScene } from "./scene.ts";
import type { Listing, WrittenExercise } from "../exercise.ts";

const BLOCKS = [
  "exercise",
  "scene",
  "ts starter",
  "ts solution",
  "ts checks",
  "ts hidden checks",
  "harmless",
];
export const HINTS_TITLE = /^hints?(\s*\d+)?:?$/i;
/** Text under such a heading could give the answer away. */
const WITHHELD_TITLE =
  /^((an? |the |one |model |sample |example )*(solution|answer)s?|(the |hidden )*(check|test)s?|harmless( breaks)?|teacher['’]?s?['’]? notes?):?$/i;
const MAX_ORDER = 1_000;
const SETTINGS = group({
  lesson: v.optional(TEXT),
  step: v.optional(TEXT),
  order: v.nullish(wholeNumberTo(MAX_ORDER), MAX_ORDER),
});
/** `heirloom mark all` means every exercise. */
export const EVERY_EXERCISE = "all";

/** The titles of a lesson's steps, or undefined if there is no such lesson. */
export type StepsOf = (lesson: string) => readonly string[] | undefined;

/** Reads one exercise file, or throws the first `Mistake` in it. Without `stepsOf`, any step will do. */
export function readExercise(
  text: string,
  file: string,
  glossary?: Glossary,
  stepsOf?: StepsOf,
): WrittenExercise {
  const id = idOf(file);
  const pieces = piecesOf(text);
  const { opening: [heading, ...task], sections } = sectionsOf(pieces.filter((it) => !isBlock(it)));
  if (heading?.type !== "heading" || heading.depth !== 1) {
    throw new Mistake(
      heading?.line ?? 1,
      `An exercise starts with its title, as in "# A lazy Red".`,
    );
  }
  const written = sections.filter(({ pieces }) => pieces.length > 0);
  const hints = written.filter(({ title }) => HINTS_TITLE.test(title));
  const withheld = written.filter(({ title }) => WITHHELD_TITLE.test(title));
  const moreOfTask = written.filter((it) => !hints.includes(it) && !withheld.includes(it));
  const typesetter = new Typesetter(glossary);
  const { lesson, step, order } = readSettings(findBlock(pieces, "exercise"), stepsOf);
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
    taskHtml: typesetter.pieces([
      ...task,
      ...moreOfTask.flatMap((it) => [pieces.find(({ line }) => line === it.line)!, ...it.pieces]),
    ]),
    hintsHtml: hints.flatMap((section) => hintsIn(section, typesetter)),
    scene: readScene(scene.code, scene.line, undefined),
    starter: `${requireBlock(pieces, "ts starter").code}\n`,
    solution: requireBlock(pieces, "ts solution"),
    checks,
    hiddenChecks,
    harmless: readHarmless(findBlock(pieces, "harmless")),
    withheld: withheld.map(({ title, line }) => ({ title, line })),
  };
}

/** The name of an exercise's or an assignment's file is its ID. */
export function idOf(file: string): string {
  const id = stemOf(file);
  if (/^[a-z0-9][a-z0-9-]*$/.test(id) && id !== EVERY_EXERCISE) return id;
  throw new Mistake(
    1,
    `An exercise's file name is its ID: small letters, digits and hyphens, but not "${EVERY_EXERCISE}".`,
  );
}

function readSettings(
  block: Listing | undefined,
  stepsOf?: StepsOf,
): v.InferOutput<typeof SETTINGS> {
  const form = new Form(block?.code ?? "", block?.line ?? 1, SETTINGS);
  return { ...form.values, step: checkedStep(form, stepsOf) };
}

/** The title of the step that a block names, which its lesson must have. */
export function checkedStep(
  form: Form<Entry<{ lesson?: string; step?: string }>>,
  stepsOf?: StepsOf,
): string | undefined {
  const { lesson } = form.values;
  const step = form.values.step?.replaceAll("`", "");
  if (step === undefined) return undefined;
  if (lesson === undefined) throw form.mistake(["step"], `needs a "lesson" to be a step of`);
  const steps = stepsOf ? stepsOf(lesson) : [step];
  if (!steps?.length) {
    throw new Mistake(form.lineOf(["lesson"]), `There is no lesson called "${lesson}".`);
  }
  if (steps.includes(step)) return step;
  throw new Mistake(
    form.lineOf(["step"]),
    `${lesson} has no step called "${step}". The nearest is "${closest(step, steps)}".`,
  );
}

/** Each item of a list is a hint, and so is anything else that stands there. */
export function hintsIn({ pieces }: Section, typesetter: Typesetter): string[] {
  return pieces.flatMap((piece) => {
    if (piece.type === "paragraph") return typesetter.phrase(piece.text, piece.line);
    if (piece.type !== "list") return typesetter.pieces([piece]) || [];
    return (piece as Tokens.List).items.map(({ text }) => typesetter.phrase(text, piece.line));
  });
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

export function findBlock(pieces: readonly Piece[], label: string): Listing | undefined {
  const [first, second] = pieces.flatMap((piece) =>
    piece.type === "code" && piece.lang === label ? [{ code: piece.text, line: piece.line }] : []
  );
  if (second) throw new Mistake(second.line, `There can be only one "${label}" block here.`);
  return first;
}

function requireBlock(pieces: readonly Piece[], label: string): Listing {
  const block = findBlock(pieces, label);
  if (block === undefined) throw new Mistake(1, `An exercise needs a "${label}" block.`);
  return block;
}
