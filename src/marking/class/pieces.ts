// Sorts one student's files by what they hold.
import { InputError } from "../../core/input_error.ts";
import { isCodePath, isTextPath } from "../../formats/project/files.ts";
import { type Limits, requireWithin } from "../../formats/project/limits.ts";
import {
  entriesIn,
  type Entry,
  filesInside,
  type HandedFile,
  isFolder,
  isFolderOrZip,
  isZip,
} from "./entries.ts";
import { readFilePiece } from "./file_piece.ts";
import { type Piece, pieceAt } from "./piece.ts";
import { belongsInProject, isProject, readProjectPiece } from "./project_piece.ts";
import { type Gathering, taskNamedBy } from "./task_names.ts";

/** It counts what is unpacked from the student's own zips. */
const STUDENT_LIMITS: Limits = { subject: "One student's work", files: 5_000, megabytes: 100 };
const MAX_ZIPS_DEEP = 3;
const DECLARED_NAME = /^(?:export +)?(?:abstract +)?(?:class|interface|function) +(\w+)/gm;

/** Never throws: what cannot be read, or is too much, becomes a damaged piece. */
export async function piecesOf(
  files: readonly HandedFile[],
  gathering: Gathering,
): Promise<Piece[]> {
  const pieces = await new Sorter(gathering).piecesIn(files, "", 0);
  const downloadTime = files.reduce((newest, { time = 0 }) => Math.max(newest, time), 0);
  return withOtherCodeLast(pieces, gathering).map(({ source, ...piece }) => {
    const id = source === undefined ? undefined : taskNamedBy(piece.path, gathering);
    const content = id === undefined ? { source } : { work: { [id]: source! } };
    return { ...piece, ...content, downloadTime };
  });
}

/** Beside an answer, a file that names nothing of the exercise's is for another task, or is a note. */
function withOtherCodeLast(
  pieces: readonly Piece[],
  { starter = "" }: Gathering,
): readonly Piece[] {
  const names = new Set([...starter.matchAll(DECLARED_NAME)].map(([, name]) => name));
  const code = pieces.filter(({ kind }) => kind === "code");
  const answers = code.filter(({ source }) =>
    String(source).split(/\W+/).some((it) => names.has(it))
  );
  if (answers.length === 0) return pieces;
  return pieces.map((it) =>
    code.includes(it) && !answers.includes(it) ? { ...it, isLastResort: true } : it
  );
}

class Sorter {
  private fileCount = 0;
  private byteCount = 0;

  constructor(private readonly gathering: Gathering) {}

  /** `folder` is the path from the student's top to these files, and `depth` counts its zips. */
  async piecesIn(files: readonly HandedFile[], folder: string, depth: number): Promise<Piece[]> {
    const pieces: Piece[] = [];
    let rest = files;
    if (await isProject(files, this.gathering)) {
      const own = await projectFilesAmong(files);
      pieces.push(await readProjectPiece(folder.slice(0, -1), own));
      // A picture at the top may be the diagram, so the teacher can open it as well.
      rest = files.filter((it) =>
        !own.includes(it) || !isTextPath(it.path) && !it.path.includes("/")
      );
    }
    for (const entry of entriesIn(rest)) {
      pieces.push(...await this.piecesOfEntry(entry, folder, depth));
    }
    return pieces;
  }

  private async piecesOfEntry(entry: Entry, folder: string, depth: number): Promise<Piece[]> {
    const first = { ...entry.files[0], path: folder + entry.name };
    if (!isFolderOrZip(entry)) return [await readFilePiece(first)];
    if (isFolder(entry)) return this.piecesIn(await filesInside(entry), `${first.path}/`, depth);
    try {
      return await this.piecesIn(await this.unzip(entry, depth), `${first.path}/`, depth + 1);
    } catch (error) {
      return [pieceAt(first, { kind: "damaged", problem: (error as Error).message })];
    }
  }

  private async unzip(entry: Entry, depth: number): Promise<HandedFile[]> {
    if (depth === MAX_ZIPS_DEEP) {
      throw new InputError(`Zips are opened at most ${MAX_ZIPS_DEEP} deep.`);
    }
    const [{ size, time, upload }] = entry.files;
    requireWithin(STUDENT_LIMITS, 1, size);
    const inside = await filesInside(entry);
    this.fileCount += inside.length;
    for (const it of inside) if (isZip(it.path) || isTextPath(it.path)) this.byteCount += it.size;
    requireWithin(STUDENT_LIMITS, this.fileCount, this.byteCount);
    // The files of a student's own zip were all handed in at once.
    return inside.map((it) => ({ ...it, time, upload }));
  }
}

/** A hand-in that lies beside a project's files is a piece of its own. */
async function projectFilesAmong(files: readonly HandedFile[]): Promise<HandedFile[]> {
  const own: HandedFile[] = [];
  for (const file of files.filter(belongsInProject)) {
    const { kind } = isCodePath(file.path) ? { kind: "code" } : await readFilePiece(file);
    if (kind !== "hand-in" && kind !== "damaged") own.push(file);
  }
  return own;
}
