import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/input_error.ts";
import type { WrittenAssignment } from "../../course/assignment.ts";
import { Mistake, noting } from "../../course/mistake.ts";
import { readGlossary } from "../../course/reading/glossary.ts";
import { stemOf } from "../../course/reading/names.ts";
import { readAssignment } from "../../course/reading/read_assignment.ts";
import { decodeText } from "../../formats/hand_in.ts";
import { readProjectFile } from "../bundling/project_files.ts";
import { OWN_LESSONS, stepsAmong } from "./exercise_files.ts";
import { markdownFilesIn, requireLessonFolder } from "./lesson_folder.ts";

const MAX_ASSIGNMENT_BYTES = 500_000;
/** Ours, from the easiest. */
const ORDER = ["project-forest", "project-shadowlife", "project-lawn"];

/** Reads `assignments/` in a folder of lessons. One with a mistake is left out, and noted. */
export function readAssignmentFolder(lessons: string, mistakes: string[]): WrittenAssignment[] {
  requireLessonFolder(lessons);
  const glossary = readGlossary(readProjectFile("docs/glossary.md"));
  const stepsOf = stepsAmong([OWN_LESSONS, lessons].flatMap(markdownFilesIn));
  const folders = [OWN_LESSONS, lessons].flatMap((
    it,
  ) => [join(it, "exercises"), join(it, "assignments")]);
  const taken = [...new Set(folders)].flatMap(markdownFilesIn);
  const read = (file: string): WrittenAssignment => {
    if (statSync(file).size > MAX_ASSIGNMENT_BYTES) {
      throw new Mistake(1, `An assignment holds at most ${MAX_ASSIGNMENT_BYTES / 1_000} KB.`);
    }
    if (taken.some((it) => it !== file && stemOf(it) === stemOf(file))) {
      throw new Mistake(1, `Something else is called "${stemOf(file)}". Rename this file.`);
    }
    return readAssignment(decodeText(readFileSync(file)), file, glossary, stepsOf);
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
