import type { Piece } from "./piece.ts";
import type { Submission } from "./submission.ts";

const KINDS: Readonly<Record<Piece["kind"], string>> = {
  "hand-in": "A hand-in",
  "project": "A project",
  "code": "Code",
  "attachment": "An attachment",
  "damaged": "A file that cannot be read",
};

type Known = readonly { readonly id: string; readonly title: string }[];

/** What a piece is, such as "A hand-in for A lazy Red". */
export function descriptionOf({ kind, work = {}, message }: Piece, known: Known): string {
  const titles = Object.keys(work).map((id) => known.find((it) => it.id === id)?.title ?? id);
  if (message) return "A note";
  return titles.length === 0 ? KINDS[kind] : `${KINDS[kind]} for ${titles.join(", ")}`;
}

/** Whether a piece is marked. While anything of a student's is in doubt, none of theirs is. */
export function counts(piece: Piece, { counted, problem }: Submission): boolean {
  return problem === undefined && counted.includes(piece);
}
