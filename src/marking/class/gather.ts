import { InputError } from "../../core/input_error.ts";
import { withCommas } from "../../core/with_commas.ts";
import { isCodePath } from "../../formats/project/files.ts";
import type { FoundFile } from "../../formats/project/folder.ts";
import { type Attempt, joinAttempts, taskNamedBy } from "./attempts.ts";
import { ownerOf } from "./course_sites.ts";
import {
  codeAtTop,
  hasOurConfig,
  isJoinedByImports,
  type Piece,
  piecesIn,
  readPiece,
} from "./pieces.ts";
import { type Submission, withNotes } from "./submission.ts";
import { type HandedFile, isZip, Unpacker } from "./unpack.ts";

const MAX_SUBMISSIONS = 5_000;

/** What the teacher gave: a folder's files, or a single file or zip, whose `folder` is left out. */
export interface Delivery {
  readonly folder?: string;
  readonly files: readonly FoundFile[];
}

export interface Gathering {
  /** The IDs that a file can be named after. */
  readonly ids: readonly string[];
  /** An assignment is being marked, so any folder of code is a project. */
  readonly wantsProjects?: boolean;
  /** Files that are named after exercises belong to the student whose folder they are in. */
  readonly joinsFolders?: boolean;
}

/** Sorts what a class handed in by student. Every file is marked, or else spoken of in a note. */
export async function gatherClass(
  deliveries: readonly Delivery[],
  gathering: Gathering,
): Promise<Submission[]> {
  const unpacker = new Unpacker();
  const fromSites: HandedFile[] = [];
  const submissions: Submission[] = [];
  for (const delivery of deliveries) {
    const files = await filesOf(delivery, unpacker);
    fromSites.push(...files.filter(({ file }) => ownerOf(file)));
    const others = files.filter(({ file }) => !ownerOf(file));
    const isLoose = others.length === 1 && others[0].path === others[0].file;
    const pieces = isLoose
      ? [{ path: others[0].path, files: others, isProject: false }]
      : await piecesIn(others, projectTest(others, gathering, others.length < files.length));
    submissions.push(...await studentsAmong(pieces, gathering));
  }
  const numbered: Submission[] = [];
  for (const files of Map.groupBy(fromSites, ({ file }) => ownerOf(file)!.id).values()) {
    numbered.push(await studentOfSite(files, gathering));
  }
  const all = [...numbered, ...submissions];
  if (all.length <= MAX_SUBMISSIONS) return withNamesakesNoted(all);
  throw new InputError(`Mark at most ${withCommas(MAX_SUBMISSIONS)} submissions at once.`);
}

async function filesOf({ folder, files }: Delivery, unpacker: Unpacker): Promise<HandedFile[]> {
  const all: HandedFile[] = [];
  for (const it of files) {
    const file = folder === undefined ? it.path : `${folder}/${it.path}`;
    all.push(...await unpacker.unpack({ ...it, file }));
  }
  // A zip that is given by itself is the class's folder, and no part of anybody's name.
  const zip = folder === undefined && isZip(files[0].path) ? `${files[0].path}/` : "";
  return all.map((it) => it.path.startsWith(zip) ? { ...it, path: it.path.slice(zip.length) } : it);
}

/** Which of a delivery's folders are projects. */
function projectTest(
  all: readonly HandedFile[],
  { wantsProjects }: Gathering,
  isCertainlyAClass: boolean,
): Parameters<typeof piecesIn>[1] {
  return async (folder, files) => {
    if (folder === "" && isCertainlyAClass) return false;
    const holdsEverything = files.length === all.length && !isCertainlyAClass;
    if (await hasOurConfig(files)) return true;
    if (!wantsProjects) return folder !== "" && await isJoinedByImports(files);
    return codeAtTop(files).length > 0 || !holdsEverything && hasCode(files);
  };
}

async function studentsAmong(
  pieces: readonly Piece[],
  gathering: Gathering,
): Promise<Submission[]> {
  const { ids, joinsFolders } = gathering;
  const folderOf = ({ path }: Piece): string | undefined =>
    joinsFolders && taskNamedBy(path, ids) ? /^(.+?)(\.zip)?\/[^/]+$/i.exec(path)?.[1] : undefined;
  const students: Submission[] = [];
  for (const [folder, own] of Map.groupBy(pieces, (piece) => folderOf(piece) ?? piece)) {
    const attempts = await attemptsOf(own);
    students.push(
      typeof folder === "string"
        ? { ...joinAttempts(attempts, ids), student: folder }
        : attempts[0].read,
    );
  }
  return students;
}

async function studentOfSite(
  files: readonly HandedFile[],
  gathering: Gathering,
): Promise<Submission> {
  const owners = files.map(({ file }) => ownerOf(file)!);
  const own = files.map((it, at) => ({ ...it, path: owners[at].path }));
  const pieces: Piece[] = [];
  // A class's zip can be given twice, and its two copies of a project must not mix.
  const downloadOf = ({ file }: HandedFile): string => file.split(/[^/]*_\d+_/)[0];
  for (const download of Map.groupBy(own, downloadOf).values()) {
    pieces.push(
      ...await piecesIn(
        download,
        async (folder, inside) =>
          await hasOurConfig(inside) || await isJoinedByImports(inside) ||
          gathering.wantsProjects === true &&
            (codeAtTop(inside).length > 0 || folder !== "" && hasCode(inside)),
      ),
    );
  }
  const { student, id } = owners[0];
  const joined = { ...joinAttempts(await attemptsOf(pieces), gathering.ids), student, id };
  return owners.some(({ isLate }) => isLate)
    ? withNotes({ ...joined, isLate: true }, "Handed in late.")
    : joined;
}

function hasCode(files: readonly HandedFile[]): boolean {
  return files.some(({ path }) => isCodePath(path));
}

async function attemptsOf(pieces: readonly Piece[]): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const piece of pieces) attempts.push({ piece, read: await readPiece(piece) });
  return attempts;
}

/** Nothing says whether two files with one name are two students or two tries, so both stay. */
function withNamesakesNoted(submissions: readonly Submission[]): Submission[] {
  const byName = Map.groupBy(submissions, ({ student }) => student.trim().toLowerCase());
  return submissions.map((it) => {
    const { length } = byName.get(it.student.trim().toLowerCase())!;
    const whose = it.id === undefined ? `from “${it.file}”` : `number ${it.id}`;
    return length === 1
      ? it
      : withNotes(it, `${length} rows have this name. This one is ${whose}.`);
  });
}
