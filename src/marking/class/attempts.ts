// Decides which of one student's pieces count. Only work for the same task competes.
import { fingerprintOfPiece, type Student } from "./corrections.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { isWork, type Piece } from "./piece.ts";
import { hasWorkFor, type Submission } from "./submission.ts";
import { copyNumberOf, withoutCopyMark } from "./task_names.ts";

const MAX_MESSAGE_CHARACTERS = 300;
const MOST_NAMED = 5;

/** The pieces that answer one task, the one that counts first. */
interface Contest {
  /** Undefined for code that names no task. */
  readonly id: string | undefined;
  readonly rivals: readonly Piece[];
}

/** `chosen` has the fingerprints of the pieces that the teacher chose, the latest choice last. */
export function submissionOf(student: Student, chosen: readonly string[]): Submission {
  const pieces = withoutTwins(student.pieces);
  const choiceOf = (piece: Piece): number => chosen.indexOf(fingerprintOfPiece(piece));
  const work = pieces.filter(isWork).sort((a, b) =>
    choiceOf(b) - choiceOf(a) || precedence(a, b) || a.path.localeCompare(b.path)
  );
  const contests = contestsAmong(work, (piece) => choiceOf(piece) >= 0);
  const counted = [...new Set(contests.map(({ rivals }) => rivals[0]))];
  const named = contests.flatMap(({ id, rivals }) =>
    id === undefined ? [] : [{ id, of: rivals[0] }]
  );
  const unnamed = contests.find(({ id }) => id === undefined)?.rivals[0];
  const answers = {
    source: unnamed?.source,
    work: work.some((it) => it.work)
      ? Object.fromEntries(named.map(({ id, of }) => [id, of.work?.[id] ?? of.source!]))
      : undefined,
  };
  const open = contests.filter(({ rivals }) => choiceOf(rivals[0]) < 0);
  const problem = problemWith(student, pieces, open);
  return {
    ...{ ...student, ...answers, pieces, counted },
    file: (unnamed ?? work[0] ?? pieces[0]).file,
    fileOf: Object.fromEntries(named.map(({ id, of }) => [id, of.file])),
    predictions: work.find(({ predictions }) => predictions)?.predictions,
    practice: work.find(({ practice }) => practice)?.practice,
    attempt: fingerprintOf(answers),
    problem,
    notes: notesOn(student, pieces, problem ? [] : counted, contests.length > open.length),
  };
}

/** Negative if `a` counts before `b`, and 0 if nothing says which is the later. */
function precedence(a: Piece, b: Piece): number {
  const [first, second] = [a, b].map((it) => [
    Number(!it.isLastResort),
    it.upload ?? 0,
    it.downloadTime ?? 0,
    copyNumberOf(it.path),
    it.time ?? 0,
  ]);
  return second.map((rank, at) => rank - first[at]).find((gap) => gap !== 0) ?? 0;
}

/** Code that names no task takes the place of a hand-in only if the teacher chooses it. */
function contestsAmong(work: readonly Piece[], isChosen: (piece: Piece) => boolean): Contest[] {
  const ids = [...new Set(work.flatMap((it) => Object.keys(it.work ?? {})))];
  const hasBetter = work.some((it) => Object.keys(it.work ?? {}).length > 0 && !it.isLastResort);
  const plain = work.filter((it) =>
    it.source !== undefined && (!hasBetter || !it.isLastResort || isChosen(it))
  );
  const standsIn = (piece: Piece): boolean =>
    ids.length === 1 && plain.includes(piece) && isChosen(piece);
  return [
    ...ids.map((id) => ({ id, rivals: work.filter((it) => hasWorkFor(it, id) || standsIn(it)) })),
    ...plain.length > 0 ? [{ id: undefined, rivals: plain }] : [],
  ];
}

/** `open` are the contests that the teacher has not decided. */
function problemWith(
  { site }: Student,
  pieces: readonly Piece[],
  open: readonly Contest[],
): string | undefined {
  const hasWork = pieces.some(isWork);
  const damaged = pieces.find((it) =>
    it.kind === "damaged" &&
    (!hasWork || open.some(({ rivals: [best] }) => precedence(it, best) <= 0))
  );
  if (damaged) return `“${damaged.path}” cannot be read. ${damaged.problem}`;
  if (!hasWork) return "There is no code to mark.";
  const signed = open.map(({ rivals: [best] }) => best).filter(({ student }) => student);
  const otherwiseSigned = signed.find(({ student }) => student !== signed[0].student);
  if (!site && otherwiseSigned) return doubtOfOwner(signed[0], otherwiseSigned);
  for (const { id, rivals: [best, ...others] } of open) {
    const answerOf = (it: Piece): string =>
      fingerprintOf(id === undefined ? it.source : it.work![id]);
    const rivals = others.filter((it) => answerOf(it) !== answerOf(best));
    // No site vouches for a plain folder, which may hold several students.
    const stranger = site ? undefined : rivals.find((it) => mayBeAnothers(it, best, pieces));
    if (stranger) return doubtOfOwner(best, stranger);
    const equal = rivals.find((it) => precedence(it, best) === 0);
    if (equal) return `Nothing says which of ${listOf([best, equal])} is the later. Choose one.`;
    const newer = id !== undefined &&
      pieces.find((it) =>
        it.source !== undefined && !it.isLastResort && it.downloadTime! > best.downloadTime!
      );
    if (newer && site) {
      return `“${newer.path}” came after “${best.path}”, but names no task. Choose the one that counts.`;
    }
  }
}

function doubtOfOwner(a: Piece, b: Piece): string {
  return `${listOf([a, b])} may be the work of different students. ` +
    "Choose the one that counts, or split them.";
}

/** `student 1.ts` and `student 2.ts` are copies of one file only if `student.ts` is there too. */
function mayBeAnothers(a: Piece, b: Piece, pieces: readonly Piece[]): boolean {
  const nameOf = ({ student, path }: Piece): string =>
    student ?? pieces.find((it) => it.path === withoutCopyMark(path))?.path ?? path;
  return !a.isLastResort === !b.isLastResort && nameOf(a) !== nameOf(b);
}

function notesOn(
  { isLate }: Student,
  pieces: readonly Piece[],
  counted: readonly Piece[],
  hasChoice: boolean,
): string[] {
  const passedOver = pieces.filter((it) =>
    counted.length > 0 && !counted.includes(it) &&
    (it.kind === "damaged" || it.source !== undefined || Object.keys(it.work ?? {}).length > 0)
  );
  const attached = pieces.filter(({ kind, message }) => kind === "attachment" && !message);
  const backups = counted.flatMap((it) => (it.backups ?? []).map((path) => ({ ...it, path })));
  const hasPlainToo = counted.some(({ work }) => work) && counted.some(({ work }) => !work);
  return [
    isLate && "Handed in late.",
    passedOver.length > 0 &&
    `${hasChoice ? "You chose" : "What counts is"} ${listOf(counted, pieces)}, and not ${
      listOf(passedOver, pieces)
    }.`,
    hasPlainToo &&
    `${
      listOf(counted.filter(({ work }) => !work))
    } names no task, so a file that does counts first.`,
    backups.length > 0 && `Left out, as old copies that nothing uses: ${listOf(backups)}.`,
    attached.length > 0 && `Attached: ${listOf(attached)}.`,
    ...pieces.map(({ message }) => message && `Their note says: “${shortened(message)}”`),
  ].filter((note) => typeof note === "string" && note !== "") as string[];
}

function listOf(pieces: readonly Piece[], among = pieces): string {
  const names = pieces.slice(0, MOST_NAMED).map((it) => `“${nameAmong(it, among)}”`);
  const more = pieces.length > MOST_NAMED ? [`${pieces.length - MOST_NAMED} more`] : [];
  return new Intl.ListFormat("en-GB").format([...names, ...more]);
}

/** A piece's path or, if another has the same, the whole way to it from the download. */
export function nameAmong(piece: Piece, all: readonly Piece[]): string {
  return all.some((it) => it !== piece && it.path === piece.path) ? piece.file : piece.path;
}

function shortened(message: string): string {
  const words = message.trim().replace(/\s+/g, " ");
  return words.length > MAX_MESSAGE_CHARACTERS
    ? `${words.slice(0, MAX_MESSAGE_CHARACTERS)}…`
    : words;
}

/** A later download holds the same files again, and they are no second attempts. */
function withoutTwins(pieces: readonly Piece[]): Piece[] {
  const twins = Map.groupBy(pieces, (it) => `${fingerprintOfPiece(it)} ${it.path}`);
  return [...twins.values()].map((alike) => alike.toSorted(precedence)[0]);
}
