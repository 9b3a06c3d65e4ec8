import { closest } from "fastest-levenshtein";
import type { Tokens } from "marked";
import * as v from "valibot";
import { Mistake } from "../mistake.ts";
import { type Entry, group, TEXT, wholeNumberTo } from "./entries.ts";
import { Form } from "./form.ts";
import { type Piece, piecesOf, type Section, sectionsOf } from "./markdown.ts";
import { stemOf } from "./names.ts";
import { readHarmless } from "./harmless.ts";
import { readSceneAlone } from "./scene.ts";
import type { Surroundings } from "./surroundings.ts";
import { Typesetter } from "./typesetter.ts";
import { doubtsAbout, withheldAmong } from "./withheld.ts";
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
/** Like a solution, the text of such a section could give the answer away. */
const CHECKS_TITLE = /^((the |hidden )*(check|test)s?|harmless( breaks)?):?$/i;
const MAX_ORDER = 1_000;
const SETTINGS = group({
  lesson: v.optional(TEXT),
  step: v.optional(TEXT),
  order: v.nullish(wholeNumberTo(MAX_ORDER), MAX_ORDER),
});
/** `heirloom mark all` means every exercise. */
export const EVERY_EXERCISE = "all";

/** Reads one exercise file, or throws the first `Mistake` in it. */
export function readExercise(
  text: string,
  file: string,
  surroundings: Surroundings = {},
): WrittenExercise {
  const { warn } = surroundings;
  const id = idOf(file);
  const pieces = piecesOf(text, warn);
  const prose = pieces.filter((it) => !isBlock(it));
  const forTeacher = withheldAmong(prose);
  const shown = prose.filter((it) => !forTeacher.includes(it));
  const { opening: [heading, ...task], sections } = sectionsOf(shown);
  if (heading?.type !== "heading" || heading.depth !== 1) {
    throw new Mistake(
      heading?.line ?? 1,
      `An exercise starts with its title, as in "# A lazy Red".`,
    );
  }
  const written = sections.filter(({ pieces }) => pieces.length > 0);
  const hints = written.filter(({ title }) => HINTS_TITLE.test(title));
  const withheld = written.filter(({ title }) => CHECKS_TITLE.test(title));
  const moreOfTask = written.filter((it) => !hints.includes(it) && !withheld.includes(it));
  const unseen = forTeacher.flatMap((it, at) =>
    it.type === "heading" && (forTeacher[at + 1]?.type ?? "heading") !== "heading"
      ? [{ title: it.text, line: it.line }]
      : []
  );
  for (const doubt of doubtsAbout([...task, ...moreOfTask.flatMap((it) => it.pieces)])) {
    warn?.(doubt);
  }
  for (const { title, line } of [...unseen, ...withheld]) {
    const advice = "If they should, move it to the task or the hints.";
    warn?.(new Mistake(line, `Students do not see the text under "${title}". ${advice}`));
  }
  const typesetter = new Typesetter(surroundings);
  const settings = findBlock(pieces, "exercise");
  const form = new Form(settings?.code ?? "", settings?.line ?? 1, SETTINGS, warn);
  const scene = findBlock(pieces, "scene");
  const checks = requireBlock(pieces, "ts checks");
  const hiddenChecks = findBlock(pieces, "ts hidden checks");
  if (hiddenChecks && hiddenChecks.line < checks.line) {
    throw new Mistake(hiddenChecks.line, "Put the hidden checks after the other checks.");
  }
  return {
    id,
    file,
    ...teachingIn(form, surroundings),
    lessonLine: form.lineOf(["lesson"]),
    order: form.values.order,
    title: heading.text.replaceAll("`", ""),
    taskHtml: typesetter.pieces([
      ...task,
      ...moreOfTask.flatMap((it) => [pieces.find(({ line }) => line === it.line)!, ...it.pieces]),
    ]),
    hintsHtml: hints.flatMap((section) => hintsIn(section, typesetter)),
    scene: scene && readSceneAlone(scene, warn),
    starter: `${requireBlock(pieces, "ts starter").code}\n`,
    solution: requireBlock(pieces, "ts solution"),
    checks,
    hiddenChecks,
    harmless: readHarmless(findBlock(pieces, "harmless")),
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

/** The lesson that a block names, and the title of a step, which that lesson must have. */
export function teachingIn(
  form: Form<Entry<{ lesson?: string; step?: string }>>,
  { lessonCalled }: Surroundings,
): { lesson?: string; step?: string } {
  const { lesson } = form.values;
  const step = form.values.step?.replaceAll("`", "");
  if (lesson === undefined) {
    if (step === undefined) return {};
    throw form.mistake(["step"], `needs a "lesson" to be a step of`);
  }
  if (lessonCalled === undefined) return { lesson, step };
  const { slug, stepTitles: steps = [] } = lessonCalled(lesson) ?? {};
  if (step === undefined) return { lesson: slug ?? lesson };
  if (steps.length === 0) {
    throw new Mistake(form.lineOf(["lesson"]), `There is no lesson called "${lesson}".`);
  }
  if (steps.includes(step)) return { lesson: slug, step };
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
    return typesetter.items(piece as Piece & Tokens.List);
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
