import { InputError } from "../../core/input_error.ts";
import { type Content, isCodePath, type Project, type ProjectFiles } from "./files.ts";
import { contentOf } from "./texts.ts";
import {
  COURSE_LIMITS,
  isClutter,
  type Limits,
  MAX_NAME_CHARACTERS,
  PROJECT_LIMITS,
  requireSound,
  requireWithin,
} from "./limits.ts";
import { withoutSupport } from "./support.ts";

/** A file in a folder, a drop or a zip, which need not have been read yet. */
export interface FoundFile {
  readonly path: string;
  readonly size: number;
  /** When it was last changed, as a number that is larger for a later time. */
  readonly time?: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

/** What a folder is opened as. */
export interface FolderKind {
  readonly noun: string;
  readonly limits: Limits;
  /** It needs a file with this ending. */
  readonly ending: string;
  isOwnFile(path: string): boolean;
  /** How many folders may lie around it. Unpacking a zip and zipping it again adds one. */
  readonly wrappers: number;
  /** These are folders inside it, even if it has nothing else. */
  readonly ownFolders: readonly string[];
}

export const A_PROJECT: FolderKind = {
  noun: "project",
  limits: PROJECT_LIMITS,
  ending: ".ts",
  isOwnFile: isCodePath,
  // A second folder may be the project's own `src`.
  wrappers: 1,
  ownFolders: [],
};
export const A_COURSE: FolderKind = {
  noun: "course",
  limits: COURSE_LIMITS,
  ending: ".md",
  isOwnFile: (path) => /\.md$/i.test(path),
  wrappers: 5,
  ownFolders: ["exercises", "assignments"],
};

/** The project that those files make. If they all lie in one folder, that folder is the project. */
export async function projectFrom(
  name: string,
  found: readonly FoundFile[],
  kind: FolderKind = A_PROJECT,
): Promise<Project> {
  let wanted = found.filter(({ path }) => !isClutter(path));
  let title = name;
  for (let depth = 0; depth < kind.wrappers; depth++) {
    const top = wanted[0]?.path.split("/")[0];
    const isWrapper = top !== undefined && !kind.ownFolders.includes(top.toLowerCase()) &&
      wanted.every(({ path }) => path.startsWith(`${top}/`));
    if (!isWrapper) break;
    wanted = wanted.map((file) => ({ ...file, path: file.path.slice(top.length + 1) }));
    title = top;
  }
  const files = await readFiles(wanted.map((file) => inOwnFolder(file, kind)), kind.limits);
  if (!Object.keys(files).some((path) => kind.isOwnFile(path))) {
    throw new InputError(`“${title}” is not a ${kind.noun}: it has no ${kind.ending} file.`);
  }
  return { name: title.slice(0, MAX_NAME_CHARACTERS), files };
}

/** On Windows and on a Mac, `Exercises` is the same folder as `exercises`. */
function inOwnFolder(file: FoundFile, { ownFolders }: FolderKind): FoundFile {
  const own = ownFolders.find((it) => file.path.toLowerCase().startsWith(`${it}/`));
  return own ? { ...file, path: own + file.path.slice(own.length) } : file;
}

/** Reads the files, unless they are too many or too large. */
export async function readFiles(
  found: readonly FoundFile[],
  limits: Limits = PROJECT_LIMITS,
): Promise<ProjectFiles> {
  requireWithin(limits, found.length, found.reduce((sum, { size }) => sum + size, 0));
  const entries = new Map<string, Content>();
  for (const file of found) {
    const path = file.path.normalize();
    if (entries.has(path)) throw new InputError(`Two files are called “${path}”. Rename one.`);
    entries.set(path, contentOf(path, await file.read()));
  }
  const files = withoutSupport(Object.fromEntries(entries));
  requireSound(files, limits);
  return files;
}

/** A project's name, made fit for a file or folder. */
export function safeName(name: string): string {
  const safe = name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, "-").replace(/^[.\s]+|[.\s]+$/g, "");
  return safe === "" || isClutter(safe) ? "project" : safe;
}
