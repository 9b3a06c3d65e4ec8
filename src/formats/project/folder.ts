import { InputError } from "../../core/input_error.ts";
import { type Project, type ProjectFiles } from "./files.ts";
import { contentOf } from "./texts.ts";
import {
  isClutter,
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
  /** It needs a file with this ending. */
  readonly ending: string;
  /** These are folders inside it, even if it has nothing else. */
  readonly ownFolders: readonly string[];
}

const A_PROJECT: FolderKind = { noun: "project", ending: ".ts", ownFolders: [] };
export const A_COURSE: FolderKind = {
  noun: "course",
  ending: ".md",
  ownFolders: ["exercises", "assignments"],
};

/** The project that those files make. If they all lie in one folder, that folder is the project. */
export async function projectFrom(
  name: string,
  found: readonly FoundFile[],
  kind: FolderKind = A_PROJECT,
): Promise<Project> {
  const wanted = found.filter(({ path }) => !isClutter(path));
  const top = wanted[0]?.path.split("/")[0];
  const isOneFolder = top !== undefined && !kind.ownFolders.includes(top) &&
    wanted.every(({ path }) => path.startsWith(`${top}/`));
  const files = await readFiles(
    wanted.map((file) => isOneFolder ? { ...file, path: file.path.slice(top.length + 1) } : file),
  );
  const title = isOneFolder ? top : name;
  if (!Object.keys(files).some((path) => path.endsWith(kind.ending))) {
    throw new InputError(`“${title}” is not a ${kind.noun}: it has no ${kind.ending} file.`);
  }
  return { name: title.slice(0, MAX_NAME_CHARACTERS), files };
}

/** Reads the files, unless they are too many or too large. */
export async function readFiles(found: readonly FoundFile[]): Promise<ProjectFiles> {
  requireWithin(PROJECT_LIMITS, found.length, found.reduce((sum, { size }) => sum + size, 0));
  const entries = [];
  for (const file of found) {
    entries.push([file.path.normalize(), contentOf(file.path, await file.read())] as const);
  }
  const files = withoutSupport(Object.fromEntries(entries));
  requireSound(files);
  return files;
}

/** A project's name, made fit for a file or folder. */
export function safeName(name: string): string {
  const safe = name.replace(/[\\/:*?"<>|\p{Cc}]+/gu, "-").replace(/^[.\s]+|[.\s]+$/g, "");
  return safe === "" || isClutter(safe) ? "project" : safe;
}
