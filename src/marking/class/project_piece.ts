import { isTestFile, resolvePath } from "../../compiler/code.ts";
import { requireSubmissionSize } from "../../formats/hand_in.ts";
import { isCodePath, isTextPath, pictureTypeOf } from "../../formats/project/files.ts";
import { readFiles } from "../../formats/project/folder.ts";
import { BYTES_PER_MEGABYTE } from "../../formats/project/limits.ts";
import { decodeText } from "../../formats/text.ts";
import { entriesIn, type HandedFile, isFolder, isZip } from "./entries.ts";
import { readFilePiece } from "./file_piece.ts";
import type { Piece } from "./piece.ts";
import { copyNumberOf, type Gathering, withoutCopyMark } from "./task_names.ts";

const CONFIG_FILE = "deno.json";
const MAIN_FILE = /(^|\/)main\.ts$/;
const CLASS_NAME = /^(?:export +)?(?:abstract +)?class +(\w+)/gm;
const RELATIVE_IMPORT = /\b(?:from|import)\s*["'](\.[^"']+)["']/g;
/** Folders that are parts of a project, and so are neither students nor attempts. */
const PART_OF_A_PROJECT = /^(src|lib|tests?)\//i;
/** A larger text or picture is left out, so that it cannot push a project past its limits. */
const MAX_ASSET_BYTES = BYTES_PER_MEGABYTE;

/** Whether the files of one student's folder make a project. */
export async function isProject(
  files: readonly HandedFile[],
  { wantsProjects }: Gathering,
): Promise<boolean> {
  const code = files.filter(({ path }) => isCodePath(path));
  if (code.length === 0) return false;
  const isAtTop = ({ path }: HandedFile): boolean =>
    !path.includes("/") || PART_OF_A_PROJECT.test(path);
  return wantsProjects && code.some(isAtTop) && !await areRivals(code) ||
    await hasOurConfig(files) ||
    (await importsAmong(code)).some(([from, to]) => topOf(from) !== topOf(to));
}

/** Whether a whole download is one project, and not a class. */
export async function isOneProject(
  files: readonly HandedFile[],
  { wantsProjects }: Gathering,
): Promise<boolean> {
  if (await hasOurConfig(files)) return true;
  if (!wantsProjects) return false;
  const code = files.filter(({ path }) => isCodePath(path));
  const core = code.filter(({ path }) => !path.includes("/") || PART_OF_A_PROJECT.test(path));
  if (core.length === 0 || await areRivals(core)) return false;
  const joined = (await importsAmong(code)).filter(([from, to]) => topOf(from) !== topOf(to))
    .flat().map(topOf);
  for (const entry of entriesIn(files)) {
    const isOthersWork = isFolder(entry)
      ? entry.files.some((it) => code.includes(it) && !core.includes(it)) &&
        !joined.includes(entry.name)
      : isZip(entry.name) || (await readFilePiece(entry.files[0])).kind === "hand-in";
    if (isOthersWork) return false;
  }
  return true;
}

/** If files declare the same class, and none imports another, then each is a whole answer. */
async function areRivals(code: readonly HandedFile[]): Promise<boolean> {
  if (code.length < 2 || (await importsAmong(code)).length > 0) return false;
  const names = (await Promise.all(code.map(classesIn))).flatMap((own) => [...new Set(own)]);
  return new Set(names).size < names.length;
}

async function classesIn(file: HandedFile): Promise<string[]> {
  return [...(await textOrNothing(file)).matchAll(CLASS_NAME)].map(([, name]) => name);
}

/** Whether a project takes that file in. The rest of its folder are attachments. */
export function belongsInProject({ path, size }: HandedFile): boolean {
  const isAsset = isTextPath(path) || pictureTypeOf(path) !== undefined;
  return isCodePath(path) || isAsset && size <= MAX_ASSET_BYTES;
}

/** Reads a project. `files` have their paths inside it, and `path` is that of its folder. */
export async function readProjectPiece(path: string, files: readonly HandedFile[]): Promise<Piece> {
  const code = files.filter(({ path }) => isCodePath(path));
  const [first] = code;
  const place = {
    path: path || first.path,
    file: first.file.endsWith(`/${first.path}`)
      ? first.file.slice(0, -first.path.length - 1)
      : first.file,
    time: Math.max(...code.map(({ time = 0 }) => time)),
    upload: Math.max(...code.map(({ upload = 0 }) => upload)),
  };
  try {
    const named = await underFirstNames(files);
    const unused = await backupsAmong(named.filter(({ path }) => isCodePath(path)));
    const source = await readFiles(named.filter(({ path }) => !unused.includes(path)));
    const replaced = files.filter(({ file }) => !named.some((it) => it.file === file));
    const backups = [...replaced.map(({ path }) => path), ...unused];
    return { ...place, kind: "project", source, backups, isLastResort: code.length === 1 };
  } catch (error) {
    return { ...place, kind: "damaged", problem: (error as Error).message };
  }
}

/** Canvas renames each file of a second upload, which would break the imports between them. */
async function underFirstNames(files: readonly HandedFile[]): Promise<HandedFile[]> {
  const imported = (await importsIn(files.filter(({ path }) => isCodePath(path))))
    .map(([, to]) => to);
  const firstNameOf = ({ path, upload }: HandedFile): string => {
    const first = withoutCopyMark(path);
    // `part-1.ts` beside `part-2.ts`, with no `part.ts`, was numbered by the student.
    const alike = files.filter((it) => withoutCopyMark(it.path) === first);
    const isInSeries = alike.length > 1 && alike.every((it) => it.path !== first);
    const isRenamed = upload !== undefined && !path.includes("/") && !isInSeries ||
      imported.includes(first);
    return isRenamed && !imported.includes(path) ? first : path;
  };
  const oldestFirst = files.toSorted((a, b) =>
    (a.upload ?? 0) - (b.upload ?? 0) || copyNumberOf(a.path) - copyNumberOf(b.path)
  );
  const latest = new Map(oldestFirst.map((it) => [firstNameOf(it), it]));
  return [...latest].map(([path, it]) => ({ ...it, path }));
}

/**
 * The paths of old copies, which would stop the project from compiling. The program and its tests
 * do not import such a file, and they have each of its classes from another.
 */
async function backupsAmong(code: readonly HandedFile[]): Promise<string[]> {
  const imports = await importsIn(code);
  const depthOf = (path: string): number => path.replace(PART_OF_A_PROJECT, "").split("/").length;
  const starts = code.map(({ path }) => path).filter((it) => MAIN_FILE.test(it) || isTestFile(it));
  const top = Math.min(...starts.map(depthOf));
  const used = new Set(starts.filter((it) => depthOf(it) === top));
  for (const path of used) for (const [from, to] of imports) if (from === path) used.add(to);
  const classes = new Map<string, string[]>();
  for (const file of code) classes.set(file.path, await classesIn(file));
  const inUse = new Set([...used].flatMap((path) => classes.get(path) ?? []));
  const backups = new Set<string>();
  for (const [path, names] of classes) {
    if (!used.has(path) && names.length > 0 && names.every((it) => inUse.has(it))) {
      backups.add(path);
    }
  }
  for (const path of backups) for (const [from, to] of imports) if (to === path) backups.add(from);
  // A class that only such a file has may be the one to mark, so nothing says which copy is old.
  const losesNothing = [...backups].every((path) =>
    classes.get(path)!.every((it) => inUse.has(it))
  );
  return losesNothing ? [...backups] : [];
}

type Import = [from: string, to: string];

async function importsIn(code: readonly HandedFile[]): Promise<Import[]> {
  const imports: Import[] = [];
  for (const file of code) {
    for (const [, specifier] of (await textOrNothing(file)).matchAll(RELATIVE_IMPORT)) {
      imports.push([file.path, resolvePath(specifier, file.path) ?? ""]);
    }
  }
  return imports;
}

/** The imports that lead to another of those files. */
async function importsAmong(code: readonly HandedFile[]): Promise<Import[]> {
  if (code.length < 2) return [];
  const paths = new Set(code.flatMap(({ path }) => [path, withoutCopyMark(path)]));
  return (await importsIn(code)).filter(([, to]) => paths.has(to));
}

function topOf(path: string): string {
  return path.split("/")[0];
}

/** Whether a folder has the `deno.json` that Heirloom gives a project. */
async function hasOurConfig(files: readonly HandedFile[]): Promise<boolean> {
  const config = files.find(({ path }) => path === CONFIG_FILE);
  return config !== undefined && (await textOrNothing(config)).includes(".heirloom/");
}

/** A file that cannot be read says why when its piece is read. */
async function textOrNothing({ size, read }: HandedFile): Promise<string> {
  try {
    requireSubmissionSize(size);
    return decodeText(await read());
  } catch {
    return "";
  }
}
