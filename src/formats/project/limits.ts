import { InputError } from "../../core/input_error.ts";
import { withCommas } from "../../core/with_commas.ts";
import { bytesIn, type ProjectFiles } from "./files.ts";

export const BYTES_PER_MEGABYTE = 1_000_000;
export const MAX_NAME_CHARACTERS = 60;
const MAX_PATH_CHARACTERS = 200;

/** How much something may hold. */
export interface Limits {
  /** What a refusal calls it, such as "A project". */
  readonly subject: string;
  readonly files: number;
  readonly megabytes: number;
}

export const PROJECT_LIMITS: Limits = { subject: "A project", files: 500, megabytes: 25 };
export const COURSE_LIMITS: Limits = { ...PROJECT_LIMITS, subject: "A course" };

/** What systems, tools and Heirloom itself leave in a folder. It is no part of a project. */
const CLUTTER =
  /(^|\/)(__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|\.git|\.idea|node_modules|\.heirloom)(\/|$)/i;

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

export function requireWithin(limits: Limits, fileCount: number, byteCount: number): void {
  const { subject, files, megabytes } = limits;
  if (fileCount > files) {
    throw new InputError(`${subject} holds at most ${withCommas(files)} files.`);
  }
  if (byteCount > megabytes * BYTES_PER_MEGABYTE) {
    throw new InputError(`${subject} holds at most ${withCommas(megabytes)} MB.`);
  }
}

export function requireInside(path: string): void {
  if (/^\/|^[a-z]:|(^|\/)\.\.(\/|$)/i.test(path)) {
    throw new InputError(`The path “${path}” leads outside its folder.`);
  }
}

/** Throws unless the files are within the limits, and no two of their names collide. */
export function requireSound(files: ProjectFiles, limits: Limits = PROJECT_LIMITS): void {
  const paths = Object.keys(files);
  const size = Object.values(files).reduce((sum, content) => sum + bytesIn(content).length, 0);
  requireWithin(limits, paths.length, size);
  paths.forEach(requirePath);
  const spellings = new Map<string, string>();
  for (const name of paths.flatMap((path) => [...foldersOf(path).map((it) => `${it}/`), path])) {
    const key = name.toLowerCase().replace(/\/$/, "");
    const other = spellings.get(key) ?? name;
    if (other !== name) {
      throw new InputError(`“${name}” and “${other}” would be one name on Windows or a Mac.`);
    }
    spellings.set(key, name);
  }
}

/** The folders that a path lies in, outermost first. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function requirePath(path: string): void {
  requireInside(path);
  if (path.length > MAX_PATH_CHARACTERS) {
    throw new InputError(`A path has at most ${MAX_PATH_CHARACTERS} characters.`);
  }
  if (path.split("/").some((part) => /^\.?$/.test(part))) {
    throw new InputError(`“${path}” cannot be a path: each of its parts needs a name.`);
  }
  if (isClutter(path)) throw new InputError(`The name “${path}” is kept for tools.`);
}
