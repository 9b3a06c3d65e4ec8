import { Mistake } from "../mistake.ts";
import { type Piece, type Section, sectionsOf } from "./markdown.ts";

const TEACHERS = String.raw`(teacher|instructor|presenter|speaker)['’‘\x60´]?s?['’]?`;
const NOTES = `(${TEACHERS} notes?|teaching notes?|notes? (for|to) (the )?${TEACHERS})`;
/** However it is spelt, stressed or numbered, as in `**Teachers' notes (part 2):**`. */
export const NOTES_TITLE = new RegExp(String.raw`^[*_]*${NOTES}\b`, "i");
const USUAL_TITLE = /^teacher['’]?s notes$/i;
/** The start of a paragraph or a heading that may be meant for the teacher alone. */
const PRIVATE_START = new RegExp(String.raw`^[\s>#*_-]*${NOTES}\b`, "i");
const PRIVATE_TITLE = /^(notes?|answers?|answer key|solutions?|timing|for (the )?teachers?):?$/i;

/** A lesson's pieces, sorted by who is to see them. */
export interface Parts {
  readonly opening: readonly Piece[];
  readonly steps: readonly Section[];
  readonly notes: readonly Piece[];
}

export function partsOf(pieces: readonly Piece[]): Parts {
  const { opening, sections } = sectionsOf(
    pieces.slice(1),
    ({ depth, text }) => depth === 1 && NOTES_TITLE.test(text),
  );
  const isNotes = (section: Section): boolean =>
    USUAL_TITLE.test(section.title) || (NOTES_TITLE.test(section.title) && !hasScene(section));
  return {
    opening: [...pieces.slice(0, 1), ...opening],
    steps: sections.filter((it) => !isNotes(it)),
    notes: sections.filter(isNotes).flatMap((it) => it.pieces),
  };
}

/** Parts the prose under a smaller heading such as `### Teacher's notes` from the rest. */
export function splitOffNotes(pieces: readonly Piece[]): { shown: Piece[]; notes: Piece[] } {
  const [shown, notes]: Piece[][] = [[], []];
  let notesDepth: number | undefined;
  for (const piece of pieces) {
    if (piece.type === "heading" && piece.depth <= (notesDepth ?? Infinity)) {
      notesDepth = NOTES_TITLE.test(piece.text) ? piece.depth : undefined;
      if (notesDepth !== undefined) continue;
    }
    // A block such as the scene belongs to its step, wherever in it it stands.
    const isShownCode = piece.type === "code" && /^(|text|ts|java|python)$/.test(piece.lang ?? "");
    const isProse = piece.type !== "code" || isShownCode;
    (notesDepth !== undefined && isProse ? notes : shown).push(piece);
  }
  return { shown, notes };
}

/** What students will see, though it looks like a note. */
export function likelyLeaksIn({ opening, steps }: Parts): Mistake[] {
  const titles = steps.filter((it) => PRIVATE_TITLE.test(it.title) && !hasScene(it));
  const pieces = [opening.slice(1), ...steps.map((it) => it.pieces)]
    .flatMap((it) => splitOffNotes(it).shown)
    .filter((it) =>
      it.type === "heading" ? PRIVATE_TITLE.test(it.text) : PRIVATE_START.test(it.raw)
    );
  return [...titles, ...pieces].map(({ line }) =>
    new Mistake(line, `Students see this. If it is for the teacher, put it in a "notes" block.`)
  );
}

function hasScene({ pieces }: Section): boolean {
  return pieces.some((piece) => piece.type === "code" && piece.lang === "scene");
}
