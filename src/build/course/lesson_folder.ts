import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { WRITTEN_FILE } from "../../authoring/course_files.ts";
import { InputError } from "../../core/input_error.ts";
import { PROJECT_ROOT } from "../bundling/project_files.ts";

export const OWN_LESSONS: string = join(PROJECT_ROOT, "lessons");

export function requireLessonFolder(folder: string): void {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  throw new InputError(`There is no folder of lessons at "${folder}".`);
}

/** The paths of the lessons or exercises in a folder, in order. A missing folder has none. */
export function markdownFilesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => WRITTEN_FILE.test(name)).sort().map((name) => join(folder, name));
}
