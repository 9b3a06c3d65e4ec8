import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { MAX_BYTES } from "../../authoring/course_files.ts";
import { InputError } from "../../core/input_error.ts";
import type { WrittenAssignment } from "../../course/assignment.ts";
import { Mistake, noting } from "../../course/mistake.ts";
import { stemOf } from "../../course/reading/names.ts";
import { readAssignment } from "../../course/reading/read_assignment.ts";
import { decodeText } from "../../formats/text.ts";
import { markdownFilesIn, OWN_LESSONS } from "./lesson_folder.ts";
import { FolderSurroundings } from "./surroundings.ts";

/** Ours, from the easiest. */
const ORDER = ["project-forest", "project-shadowlife", "project-lawn"];

/** Reads `assignments/` in a folder of lessons. One with a mistake is left out, and noted. */
export function readAssignmentFolder(
  lessons: string,
  mistakes: string[],
  warnings: string[] = [],
): WrittenAssignment[] {
  const around = new FolderSurroundings(lessons, warnings);
  const folders = [OWN_LESSONS, lessons].flatMap((
    it,
  ) => [join(it, "exercises"), join(it, "assignments")]);
  const taken = [...new Set(folders)].flatMap(markdownFilesIn);
  const read = (file: string): WrittenAssignment => {
    if (statSync(file).size > MAX_BYTES.assignment) {
      throw new Mistake(1, `An assignment holds at most ${MAX_BYTES.assignment / 1_000} KB.`);
    }
    if (taken.some((it) => it !== file && stemOf(it) === stemOf(file))) {
      throw new Mistake(1, `Something else is called "${stemOf(file)}". Rename this file.`);
    }
    return readAssignment(decodeText(readFileSync(file)), file, around.of(file));
  };
  return markdownFilesIn(join(lessons, "assignments"))
    .flatMap((file) => noting(mistakes, file, () => read(file)))
    .sort((a, b) => ORDER.indexOf(a.id) - ORDER.indexOf(b.id));
}

/** Ours, then those of a teacher's folder. For a command, any mistake is the end. */
export function everyAssignment(teacherFolder: string | undefined): WrittenAssignment[] {
  const mistakes: string[] = [];
  const all = [OWN_LESSONS, teacherFolder ?? []].flat().flatMap((it) =>
    readAssignmentFolder(it, mistakes)
  );
  if (mistakes.length > 0) throw new InputError(mistakes.join("\n"));
  return all;
}
