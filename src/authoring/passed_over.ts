import type { ProjectFiles } from "../formats/project/files.ts";
import { A_COURSE } from "../formats/project/folder.ts";
import { isClutter } from "../formats/project/limits.ts";
import { WRITTEN_FILE } from "./course_files.ts";

const DOCUMENT =
  /^(?!readme\.).*\.(markdown|mdown|mkd|mdx|md\.(txt|html?)|txt|docx?|odt|rtf|pages)$/i;
const HIDDEN = /^[.~]/;

/** A file or a folder of a course, on a disk or in the browser. */
export interface CourseEntry {
  readonly name: string;
  readonly path: string;
  /** Left out for a file. */
  readonly folder?: { entries(): CourseEntry[]; holdsMarkdown(): boolean };
}

/** A warning for each file or folder that looks like a teacher's writing, and is not read. */
export function passedOverAmong(entries: readonly CourseEntry[]): string[] {
  return entries
    .flatMap((it) => it.folder && A_COURSE.ownFolders.includes(it.name) ? it.folder.entries() : it)
    .filter(({ name }) => !HIDDEN.test(name) && !isClutter(name))
    .flatMap(warningAbout);
}

/** The entries at the top of a course's files, or of the folder whose path is `prefix`. */
export function entriesOf(files: ProjectFiles, prefix = ""): CourseEntry[] {
  const paths = Object.keys(files).filter((path) => path.startsWith(prefix)).sort();
  const byName = Map.groupBy(paths, (path) => path.slice(prefix.length).split("/")[0]);
  return [...byName].map(([name, below]) => {
    const path = prefix + name;
    const folder = {
      entries: () => entriesOf(files, `${path}/`),
      holdsMarkdown: () => below.some((it) => WRITTEN_FILE.test(it.split("/").at(-1)!)),
    };
    return { name, path, folder: below[0] === path ? undefined : folder };
  });
}

function warningAbout({ name, path, folder }: CourseEntry): string[] {
  if (folder) {
    if (!folder.holdsMarkdown()) return [];
    const read = A_COURSE.ownFolders.map((it) => `"${it}"`).join(" and ");
    return [`${path}: The .md files in here are passed over. Only the folders ${read} are read.`];
  }
  if (!DOCUMENT.test(name)) return [];
  return [
    `${path}: This is passed over. To have it read, save it as text with a name ending in .md.`,
  ];
}
