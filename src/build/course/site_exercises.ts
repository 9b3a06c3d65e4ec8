import { Adviser } from "../../compiler/advice/adviser.ts";
import { mistakeInExercise } from "../../authoring/trying.ts";
import type { Exercise } from "../../course/exercise.ts";
import { prepareExercise, prepareTeachersExercise } from "../../marking/prepare_exercise.ts";
import { noting } from "../../course/mistake.ts";
import type { Compiler } from "../../compiler/compiler.ts";
import { readExerciseFolder } from "./exercise_files.ts";
import { OWN_LESSONS } from "./lesson_folder.ts";
import { processMarker } from "./process_marker.ts";

export interface ExerciseReading {
  readonly exercises: readonly Exercise[];
  /** Each as `file:line: cause`. An exercise with a mistake is left out. */
  readonly mistakes: readonly string[];
  readonly warnings: readonly string[];
}

/** The exercises that come with Heirloom. The tests mark their answers. */
export function ownExercises(compiler: Compiler): ExerciseReading {
  const { written, mistakes: unread, warnings } = readExerciseFolder(OWN_LESSONS);
  const mistakes = [...unread];
  const exercises = written.flatMap((it) =>
    noting(mistakes, it.file, () => prepareExercise(it, compiler))
  );
  return { exercises, mistakes, warnings };
}

/** A teacher's exercises, each tried on its solution and its starter. They keep no solution. */
export async function teacherExercises(
  folder: string,
  known: { readonly exercises: readonly string[]; readonly lessons: readonly string[] },
  compiler: Compiler,
  modulesScript: string,
): Promise<ExerciseReading> {
  const { written, mistakes: unread, warnings } = readExerciseFolder(folder, known.exercises);
  const adviser = new Adviser(compiler);
  const marker = await processMarker(modulesScript, (it) => Promise.resolve(adviser.compile(it)));
  const mistakes = [...unread];
  const exercises: Exercise[] = [];
  for (const it of written) {
    const [exercise] = noting(mistakes, it.file, () => prepareTeachersExercise(it, compiler));
    const mistake = exercise && await mistakeInExercise(it, exercise, known.lessons, marker);
    if (mistake) mistakes.push(mistake.in(it.file));
    else if (exercise) exercises.push(exercise);
  }
  return { exercises, mistakes, warnings };
}
