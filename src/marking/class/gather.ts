// Reads what a class handed in, in steps: the kind of download and the owner of each entry
// (`downloads.ts`), each student's files by content (`pieces.ts`), the teacher's corrections
// (`corrections.ts`), and which attempt counts (`attempts.ts`).
import { InputError } from "../../core/input_error.ts";
import { withCommas } from "../../core/with_commas.ts";
import type { FoundFile } from "../../formats/project/folder.ts";
import { submissionOf } from "./attempts.ts";
import {
  corrected,
  type Corrections,
  fingerprintOfPiece,
  nameInPath,
  NO_CORRECTIONS,
  type Student,
} from "./corrections.ts";
import { asOneOfSeveral, type Share, sharesAmong, sharesIn } from "./downloads.ts";
import { type HandedFile, visibleIn } from "./entries.ts";
import type { Piece } from "./piece.ts";
import { piecesOf } from "./pieces.ts";
import type { Owner, Submission } from "./submission.ts";
import type { Gathering } from "./task_names.ts";

const MAX_SUBMISSIONS = 5_000;

/** What the teacher gave: a folder's files, or a single file or zip, whose `folder` is left out. */
export interface Delivery {
  readonly folder?: string;
  /** Whose it all is, where that is known already. */
  readonly owner?: Owner;
  readonly files: readonly FoundFile[];
}

/** Every file that was given, by its owner. */
export interface Gathered {
  readonly students: readonly Student[];
  /** Attachments that are in no student's entry, such as a site's receipts and index page. */
  readonly strays: readonly Piece[];
  /** Hidden files and folders that may hold work. They are not read. */
  readonly hidden: readonly string[];
}

export async function gatherClass(
  deliveries: readonly Delivery[],
  gathering: Gathering,
): Promise<Gathered> {
  const hidden = new Set<string>();
  const onHidden = (file: string): void => void hidden.add(file);
  const shares = await sharesOf(deliveries.filter(({ owner }) => !owner), gathering, onHidden);
  if (shares.length > MAX_SUBMISSIONS) {
    throw new InputError(`Mark at most ${withCommas(MAX_SUBMISSIONS)} submissions at once.`);
  }
  const students = new Map<string, Student>();
  const strays: Piece[] = [];
  for (const share of shares) {
    const pieces = await piecesOf(share.files, gathering);
    if (share.isLoose && pieces[0].kind === "attachment") strays.push(...pieces);
    else enrol({ ...ownerOf(share, pieces), pieces }, students);
  }
  for (const { owner, folder, files } of deliveries) {
    if (owner === undefined) continue;
    const handed = files.map((it) => ({ ...it, file: `${folder}/${it.path}`, onHidden }));
    enrol({ ...owner, pieces: await piecesOf(handed, gathering) }, students);
  }
  return { students: [...students.values()], strays, hidden: [...hidden] };
}

/** Who handed in what, and which of it counts. */
export function submissionsOf(
  { students }: Gathered,
  corrections: Corrections = NO_CORRECTIONS,
): Submission[] {
  return withNamesakesNoted(
    corrected(students, corrections).map((it) =>
      submissionOf(it, corrections.chosen[it.key] ?? [])
    ),
  );
}

/** Names the files that are in no student's row. */
export function warningOfStrays({ strays, hidden }: Gathered): string | undefined {
  const listOf = (paths: readonly string[]): string => paths.map((it) => `“${it}”`).join(", ");
  const warnings = [
    strays.length > 0 &&
    "These files are not code or hand-ins, and are in no student's folder: " +
      `${listOf(strays.map(({ path }) => path))}.`,
    hidden.length > 0 &&
    `These are hidden, and were not read: ${listOf(hidden)}. ` +
      "If one is a student's work, rename it so that it begins with a letter.",
  ];
  return warnings.filter(Boolean).join(" ") || undefined;
}

async function sharesOf(
  deliveries: readonly Delivery[],
  gathering: Gathering,
  onHidden: HandedFile["onHidden"],
): Promise<Share[]> {
  const nameOf = (path: string): string => path.replace(/^.*\//, "");
  const loose = deliveries.filter(({ folder }) => folder === undefined).flatMap(({ files }) =>
    files
  )
    .map((it) => ({ ...it, file: it.path, path: nameOf(it.path), onHidden }));
  const shares = await sharesAmong(loose, gathering);
  for (const { folder, files } of deliveries) {
    if (folder === undefined) continue;
    const handed = visibleIn({ file: folder, onHidden }, files);
    if (handed.length === 0) continue;
    const own = await sharesIn(nameOf(folder), handed, gathering);
    shares.push(...deliveries.length > 1 ? asOneOfSeveral(nameOf(folder), own) : own);
  }
  return shares;
}

/** The name inside a hand-in is used only where the file lies loose, and nothing else names it. */
function ownerOf({ owner, isLoose }: Share, [first]: readonly Piece[]): Owner {
  if (typeof owner === "string") {
    return { key: `entry ${owner}`, student: isLoose && first.student || nameInPath(owner) };
  }
  const { student, id, site, isLate } = owner;
  return { key: `number ${id}`, student, id, site, isLate };
}

/** A site's student is the same in every download. Two plain entries of one name may be two people. */
function enrol(student: Student, students: Map<string, Student>, copy = 1): void {
  const key = copy === 1 ? student.key : `${student.key} (${copy})`;
  const known = students.get(key);
  if (known === undefined) return void students.set(key, { ...student, key });
  const contentOf = ({ pieces }: Student): string => pieces.map(fingerprintOfPiece).sort().join();
  const isSame = known.student === student.student && known.site === student.site &&
    (known.site !== undefined || contentOf(known) === contentOf(student));
  if (!isSame) return enrol(student, students, copy + 1);
  const isLate = known.isLate || student.isLate;
  students.set(key, { ...known, isLate, pieces: [...known.pieces, ...student.pieces] });
}

/** Nothing says whether two rows with one name are two students or two tries, so both stay. */
function withNamesakesNoted(submissions: readonly Submission[]): Submission[] {
  const byName = Map.groupBy(submissions, ({ student }) => student.trim().toLowerCase());
  return submissions.map((it) => {
    const { length } = byName.get(it.student.trim().toLowerCase())!;
    const whose = it.id === undefined ? `from “${it.file}”` : `number ${it.id}`;
    const note = `${length} rows have this name. This one is ${whose}.`;
    return length === 1 ? it : { ...it, notes: [...it.notes ?? [], note] };
  });
}
