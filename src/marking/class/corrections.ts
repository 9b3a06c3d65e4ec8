import { fingerprintOf } from "./fingerprint.ts";
import type { Piece } from "./piece.ts";
import type { Owner } from "./submission.ts";

/** What the teacher has put right in the list of who handed in what. All are by an owner's key. */
export interface Corrections {
  /** The fingerprints of the pieces that were chosen to count, the latest choice last. */
  readonly chosen: Readonly<Record<string, readonly string[]>>;
  /** The paths of the pieces that are somebody else's. */
  readonly split: Readonly<Record<string, readonly string[]>>;
  /** The key of the student whose work this really is. */
  readonly joined: Readonly<Record<string, string>>;
}

export const NO_CORRECTIONS: Corrections = { chosen: {}, split: {}, joined: {} };

/** An owner with their pieces, before it is decided which of them count. */
export interface Student extends Owner {
  readonly pieces: readonly Piece[];
}

const fingerprints = new WeakMap<Piece, string>();

/** Knows a piece by what it holds, whichever download it came in. */
export function fingerprintOfPiece(piece: Piece): string {
  const { work, source, student, predictions, practice, path, kind } = piece;
  if (!fingerprints.has(piece)) {
    const content = work ?? source;
    // Stored corrections name pieces by fingerprint, so one without practice keeps its old one.
    const parts = [content ?? [kind, path], student, predictions, ...practice ? [practice] : []];
    fingerprints.set(piece, fingerprintOf(parts));
  }
  return fingerprints.get(piece)!;
}

/** The students, once those that the teacher split are apart and those that they joined are one. */
export function corrected(students: readonly Student[], { split, joined }: Corrections): Student[] {
  const apart = students.flatMap((student) => splitUp(student, split[student.key] ?? []));
  const byKey = new Map(apart.map((it) => [it.key, it]));
  const ownerOf = (student: Student): Student => {
    const passed = new Set([student]);
    for (const { key } of passed) if (byKey.has(joined[key])) passed.add(byKey.get(joined[key])!);
    return [...passed].at(-1)!;
  };
  return [...Map.groupBy(apart, ownerOf)].map(([owner, parts]) => ({
    ...owner,
    isLate: parts.some(({ isLate }) => isLate) || undefined,
    pieces: parts.flatMap(({ key, pieces }) =>
      key === owner.key ? pieces : pieces.map((it) => ({ ...it, owner: key }))
    ),
  }));
}

function splitUp(student: Student, paths: readonly string[]): Student[] {
  const parts = Map.groupBy(student.pieces, ({ path }) => paths.find((it) => it === path));
  return [...parts].map(([path, pieces]) =>
    path === undefined ? { ...student, pieces } : {
      key: keyOfSplit(student.key, path),
      student: pieces[0].student ?? nameInPath(path),
      pieces,
    }
  );
}

export function keyOfSplit(key: string, path: string): string {
  return `${key} / ${path}`;
}

export function nameInPath(path: string): string {
  return path.replace(/(\.hand-in)?\.(ts|txt|json|zip)$/i, "");
}
