import { InputError } from "../../core/input_error.ts";
import { isCodePath, type Project, type ProjectFiles } from "./files.ts";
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

/** The project that those files make. If they all lie in one folder, that folder is the project. */
export async function projectFrom(name: string, found: readonly FoundFile[]): Promise<Project> {
  const wanted = found.filter(({ path }) => !isClutter(path));
  const top = wanted[0]?.path.split("/")[0];
  const isOneFolder = top !== undefined && wanted.every(({ path }) => path.startsWith(`${top}/`));
  const files = await readFiles(
    wanted.map((file) => isOneFolder ? { ...file, path: file.path.slice(top.length + 1) } : file),
  );
  const title = isOneFolder ? top : name;
  if (!Object.keys(files).some(isCodePath)) {
    throw new InputError(`“${title}” is not a project: it has no .ts file.`);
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
