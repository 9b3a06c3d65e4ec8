import { resolvePath } from "../../compiler/code.ts";
import { handInFrom, looksLikeHandIn, requireSubmissionSize } from "../../formats/hand_in.ts";
import { decodeText } from "../../formats/text.ts";
import { isCodePath } from "../../formats/project/files.ts";
import { projectFrom } from "../../formats/project/folder.ts";
import { unpackFiles } from "../../formats/project/packed.ts";
import { ownerOf, textOfPage } from "./course_sites.ts";
import type { Submission } from "./submission.ts";
import type { HandedFile } from "./unpack.ts";

const CONFIG_FILE = "deno.json";
const RELATIVE_IMPORT = /\bfrom\s*["'](\.[^"']+)["']/g;

/** One thing that can be marked: a file, or the files of a project's folder. */
export interface Piece {
  /** The path of that file or folder. */
  readonly path: string;
  readonly files: readonly HandedFile[];
  readonly isProject: boolean;
}

/** Parts the files below a folder into pieces. `isProject` is asked of each folder on the way down. */
export async function piecesIn(
  files: readonly HandedFile[],
  isProject: (folder: string, files: readonly HandedFile[]) => boolean | Promise<boolean>,
  folder = "",
): Promise<Piece[]> {
  const inside = files.map((it) => ({ ...it, path: it.path.slice(folder.length) }));
  if (await isProject(folder, inside)) {
    return [{ path: folder.slice(0, -1), files: inside, isProject: true }];
  }
  const pieces: Piece[] = [];
  const nextStep = ({ path }: HandedFile): string =>
    /^[^/]*\/?/.exec(path.slice(folder.length))![0];
  for (const [step, below] of Map.groupBy(files, nextStep)) {
    pieces.push(
      ...step.endsWith("/")
        ? await piecesIn(below, isProject, folder + step)
        : below.map((it) => ({ path: it.path, files: [it], isProject: false })),
    );
  }
  return pieces;
}

/** Whether a folder has the `deno.json` that Heirloom gives a project. */
export async function hasOurConfig(files: readonly HandedFile[]): Promise<boolean> {
  const config = files.find(({ path }) => path === CONFIG_FILE);
  return config !== undefined && (await textOrNothing(config)).includes(".heirloom/");
}

/** Whether a file at the top of a folder imports another of its files. */
export async function isJoinedByImports(files: readonly HandedFile[]): Promise<boolean> {
  for (const file of files.length > 1 ? codeAtTop(files) : []) {
    const wanted = [...(await textOrNothing(file)).matchAll(RELATIVE_IMPORT)]
      .map(([, specifier]) => resolvePath(specifier, file.path));
    if (files.some(({ path }) => wanted.includes(path))) return true;
  }
  return false;
}

export function codeAtTop(files: readonly HandedFile[]): HandedFile[] {
  return files.filter(({ path }) => isCodePath(path) && !path.includes("/"));
}

/** Never throws: a piece that cannot be read is a submission with a problem, and fails alone. */
export async function readPiece({ path, files, isProject }: Piece): Promise<Submission> {
  const [first] = files;
  const file = isProject ? first.file.slice(0, -first.path.length - 1) || first.file : first.file;
  const student = isProject
    ? (path || file).replace(/\.zip(\/.*)?$/i, "")
    : path.replace(/(\.hand-in)?\.\w+$/, "");
  try {
    if (isProject) return { file, student, source: (await projectFrom(student, files)).files };
    const text = await textIn(first);
    if (/\.html?$/i.test(path) && ownerOf(file)) return { file, student, source: textOfPage(text) };
    if (!looksLikeHandIn(file, text)) return { file, student, source: text };
    const { student: name, work, projects = {}, predictions } = handInFrom(text);
    const unpacked = Object.entries(projects).map(([id, it]) => [id, unpackFiles(it)]);
    const all = { ...work, ...Object.fromEntries(unpacked) };
    return { file, student: name, work: all, ...predictions && { predictions } };
  } catch (error) {
    return { file, student, problem: (error as Error).message };
  }
}

async function textIn({ size, read }: HandedFile): Promise<string> {
  requireSubmissionSize(size);
  return decodeText(await read());
}

/** A file that cannot be read says why when its piece is. */
function textOrNothing(file: HandedFile): Promise<string> {
  return textIn(file).catch(() => "");
}
