import { InputError } from "../../core/input_error.ts";
import type { FoundFile } from "../../formats/project/folder.ts";
import { isClutter, type Limits, requireWithin } from "../../formats/project/limits.ts";
import { filesInZip } from "../../formats/project/zip.ts";

export const CLASS_LIMITS: Limits = { subject: "A class's work", files: 20_000, megabytes: 500 };
/** A zip is only listed here, so one student's huge file does not count against the class. */
const LISTING_LIMITS: Limits = { ...CLASS_LIMITS, subject: "A zip", megabytes: Infinity };
/**
 * A path as far as its first hidden name. Editors and systems leave these about, and `~$` is Word's.
 * A person with one name is listed as ". Name", which is not hidden.
 */
const HIDDEN = /^(?:[^/]*\/)*?(?:\.|~\$)(?! |[^/]*_assignsubmission_)[^/]*/;
const NAMED_AS_WORK = /\.(ts|zip|hand-in\b[^/]*)$/i;

/** A file that was handed in. Its `path` starts at the folder that is being read. */
export interface HandedFile extends FoundFile {
  /** How the teacher finds it. A zip on the way counts as a folder. */
  readonly file: string;
  /** Canvas's number for it, which is larger for a later upload. */
  readonly upload?: number;
  /** It is the page that a course site made of what a student typed into its text box. */
  readonly isTyped?: boolean;
  /** Hears of each hidden file or folder that is skipped, although it may hold work. */
  readonly onHidden: (file: string) => void;
}

/** One file, zip or folder at the top of a folder. The paths of its files start with its name. */
export interface Entry {
  readonly name: string;
  readonly files: readonly HandedFile[];
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function isHidden(path: string): boolean {
  return HIDDEN.test(path);
}

/** Whether a file is worth handing over. Hidden work is, so that the teacher can be told of it. */
export function isWanted(path: string): boolean {
  return !isClutter(path) && (!isHidden(path) || NAMED_AS_WORK.test(path));
}

/** The files of a folder or a zip, without the hidden ones. */
export function visibleIn(
  { file: folder, onHidden }: Pick<HandedFile, "file" | "onHidden">,
  files: readonly FoundFile[],
): HandedFile[] {
  const visible: HandedFile[] = [];
  for (const it of files.filter(({ path }) => isWanted(path))) {
    const hidden = HIDDEN.exec(it.path)?.[0];
    if (hidden) onHidden(`${folder}/${hidden}`);
    else visible.push({ ...it, file: `${folder}/${it.path}`, onHidden });
  }
  return visible;
}

export function entriesIn(files: readonly HandedFile[]): Entry[] {
  const nameOf = ({ path }: HandedFile): string => path.split("/")[0];
  const groups = Map.groupBy(files, (it) => it.path.includes("/") ? nameOf(it) : it);
  return [...groups.values()].map((files) => ({ name: nameOf(files[0]), files }));
}

export function isFolder({ name, files }: Entry): boolean {
  return files[0].path !== name;
}

export function isFolderOrZip(entry: Entry): boolean {
  return isFolder(entry) || isZip(entry.name);
}

/** The files in a folder or a zip. Throws the reason if a zip cannot be opened. */
export async function filesInside(entry: Entry): Promise<HandedFile[]> {
  if (isFolder(entry)) {
    return entry.files.map((it) => ({ ...it, path: it.path.slice(entry.name.length + 1) }));
  }
  const [zip] = entry.files;
  requireWithin(CLASS_LIMITS, 1, zip.size);
  const inside = visibleIn(zip, await filesInZip(await zip.read(), LISTING_LIMITS));
  if (inside.length === 0) throw new InputError("That zip has no files.");
  return inside;
}
