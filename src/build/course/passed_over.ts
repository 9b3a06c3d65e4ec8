import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isClutter } from "../../formats/project/limits.ts";
import { markdownFilesIn } from "./lesson_folder.ts";

/** The folders inside a folder of lessons that are read too. */
const READ_FOLDERS = ["exercises", "assignments"];
const DOCUMENT =
  /^(?!readme\.).*\.(markdown|mdown|mkd|mdx|md\.(txt|html?)|txt|docx?|odt|rtf|pages)$/i;
const HIDDEN = /^[.~]/;

/** A warning for each file or folder that looks like a teacher's writing, and is not read. */
export function passedOverIn(folder: string): string[] {
  return entriesIn(folder).flatMap(({ name, path, isFolder }) =>
    isFolder && READ_FOLDERS.includes(name)
      ? entriesIn(path).flatMap(warningAbout)
      : warningAbout({ name, path, isFolder })
  );
}

interface Entry {
  readonly name: string;
  readonly path: string;
  readonly isFolder: boolean;
}

function entriesIn(folder: string): Entry[] {
  return readdirSync(folder).filter((name) => !HIDDEN.test(name) && !isClutter(name)).sort()
    .map((name) => {
      const path = join(folder, name);
      return { name, path, isFolder: !!statSync(path, { throwIfNoEntry: false })?.isDirectory() };
    });
}

function warningAbout({ name, path, isFolder }: Entry): string[] {
  if (isFolder) {
    if (!holdsMarkdown(path)) return [];
    const read = READ_FOLDERS.map((it) => `"${it}"`).join(" and ");
    return [`${path}: The .md files in here are passed over. Only the folders ${read} are read.`];
  }
  if (!DOCUMENT.test(name)) return [];
  return [
    `${path}: This is passed over. To have it read, save it as text with a name ending in .md.`,
  ];
}

function holdsMarkdown(folder: string): boolean {
  try {
    return markdownFilesIn(folder).length > 0 ||
      readdirSync(folder, { withFileTypes: true }).some((it) =>
        it.isDirectory() && !isClutter(it.name) && holdsMarkdown(join(folder, it.name))
      );
  } catch {
    // A folder that may not be read, as on a school's shared drive, is none of the teacher's.
    return false;
  }
}
