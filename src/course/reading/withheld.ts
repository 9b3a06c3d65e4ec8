// Keeps what a teacher wrote for themselves out of an assignment or an exercise.
import { Mistake } from "../mistake.ts";
import type { Piece } from "./markdown.ts";
import { NOTES_TITLE } from "./teacher_notes.ts";

const KIND = String
  .raw`(an?|the|one|my|model|sample|example|possible|suggested|worked|full|reference|teacher['’]?s?['’]?)`;
const ANSWER = String
  .raw`((stage \d+:? )?(${KIND} )*(solution|answer)s?( key)?|mark(ing)? (scheme|guide|notes)|for (the )?teachers?( only)?|teachers? only)`;
/** "Solution", "Model answer 2" or "Solution (stage 1)", but not "Answer these questions". */
const ANSWER_TITLE = new RegExp(
  String.raw`^[\s*_\x60]*${ANSWER}[*_\x60]*\s*($|[(:.–—\d-]|(to|for) )`,
  "i",
);
const ANSWER_LABEL = new RegExp(String.raw`^[\s>*_]*${ANSWER}[*_]*(:|\.?[*_]+\s*$)`, "i");

export function isForTeacher(title: string): boolean {
  return ANSWER_TITLE.test(title) || NOTES_TITLE.test(title);
}

/**
 * The pieces under a heading such as `### Solution`, up to the next heading that is as large, with
 * that heading. The file's title, and a heading for which `isShown` is true, start no such part.
 */
export function withheldAmong(
  pieces: readonly Piece[],
  isShown: (heading: Piece) => boolean = () => false,
): Piece[] {
  let depth: number | undefined;
  return pieces.slice(1).filter((piece) => {
    // A `##` heading starts a section, even after a larger one.
    if (piece.type === "heading" && piece.depth <= Math.max(depth ?? Infinity, 2)) {
      depth = isForTeacher(piece.text) && !isShown(piece) ? piece.depth : undefined;
    }
    return depth !== undefined;
  });
}

/** A paragraph has no clear end to what it introduces, so it can only be pointed out. */
export function doubtsAbout(shown: readonly Piece[]): Mistake[] {
  return shown.filter(({ type, raw }) =>
    type !== "code" && (ANSWER_LABEL.test(raw) || NOTES_TITLE.test(raw.replace(/^[\s>]+/, "")))
  ).map(({ line }) =>
    new Mistake(line, `Students see this. If it is for you, put it under "### Teacher's notes".`)
  );
}
