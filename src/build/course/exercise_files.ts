import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { closest } from "fastest-levenshtein";
import { InputError } from "../../core/input_error.ts";
import { MAX_BYTES } from "../../authoring/course_files.ts";
import { inLessonOrder, type WrittenExercise } from "../../course/exercise.ts";
import { readExercise } from "../../course/reading/read_exercise.ts";
import { decodeText } from "../../formats/text.ts";
import { Mistake, noting } from "../../course/mistake.ts";
import { markdownFilesIn, OWN_LESSONS } from "./lesson_folder.ts";
import { FolderSurroundings } from "./surroundings.ts";

export interface ExerciseFiles {
  readonly written: readonly WrittenExercise[];
  /** Each as `file:line: cause`. An exercise with a mistake is left out. */
  readonly mistakes: readonly string[];
  readonly warnings: readonly string[];
}

/** Reads `exercises/` in a folder of lessons. `taken` are the IDs of exercises from elsewhere. */
export function readExerciseFolder(lessons: string, taken: readonly string[] = []): ExerciseFiles {
  const warnings: string[] = [];
  const around = new FolderSurroundings(lessons, warnings);
  const read = (file: string): WrittenExercise => {
    if (statSync(file).size > MAX_BYTES.exercise) {
      throw new Mistake(1, `An exercise holds at most ${MAX_BYTES.exercise / 1_000} KB.`);
    }
    const exercise = readExercise(decodeText(readFileSync(file)), file, around.of(file));
    if (!taken.includes(exercise.id)) return exercise;
    throw new Mistake(1, `Another exercise is called "${exercise.id}". Rename this file.`);
  };
  const mistakes: string[] = [];
  const written = markdownFilesIn(join(lessons, "exercises"))
    .flatMap((file) => noting(mistakes, file, () => read(file)));
  written.sort(inLessonOrder);
  return { written, mistakes, warnings };
}

/** Ours, then those of a teacher's folder. For a command, any mistake is the end. */
export function everyExercise(
  teacherFolder: string | undefined,
  warnings: string[] = [],
): WrittenExercise[] {
  const own = readExerciseFolder(OWN_LESSONS);
  const added = teacherFolder === undefined
    ? []
    : [readExerciseFolder(teacherFolder, own.written.map(({ id }) => id))];
  const mistakes = [own, ...added].flatMap((files) => files.mistakes);
  if (mistakes.length > 0) throw new InputError(mistakes.join("\n"));
  warnings.push(...added.flatMap((files) => files.warnings));
  return [own, ...added].flatMap((files) => files.written);
}

export function exerciseCalled<Known extends { readonly id: string }>(
  id: string,
  exercises: readonly Known[],
): Known {
  const found = exercises.find((exercise) => exercise.id === id);
  if (found) return found;
  const nearest = closest(id, exercises.map((exercise) => exercise.id));
  throw new InputError(
    `There is no exercise "${id}". The nearest is ${nearest}, and "heirloom exercise" lists them all.`,
  );
}
