import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type CourseEntry, passedOverAmong } from "../../authoring/passed_over.ts";
import { isClutter } from "../../formats/project/limits.ts";
import { markdownFilesIn } from "./lesson_folder.ts";

/** A warning for each file or folder that looks like a teacher's writing, and is not read. */
export function passedOverIn(folder: string): string[] {
  return passedOverAmong(entriesIn(folder));
}

function entriesIn(parent: string): CourseEntry[] {
  return readdirSync(parent).sort().map((name) => {
    const path = join(parent, name);
    const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
    const folder = { entries: () => entriesIn(path), holdsMarkdown: () => holdsMarkdown(path) };
    return { name, path, folder: isFolder ? folder : undefined };
  });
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
