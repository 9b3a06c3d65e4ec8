import { Adviser } from "../../compiler/advice/adviser.ts";
import { type Exercise, withHiddenChecks } from "../../course/exercise.ts";
import { feedbackOf } from "../../marking/gradebook.ts";
import { prepareExercise } from "../../marking/prepare_exercise.ts";
import { Mistake, noting } from "../../course/mistake.ts";
import type { Compiler } from "../../compiler/compiler.ts";
import { OWN_LESSONS, readExerciseFolder } from "./exercise_files.ts";
import { processMarker } from "../confined/process_marker.ts";

export interface ExerciseReading {
  readonly exercises: readonly Exercise[];
  /** Each as `file:line: cause`. An exercise with a mistake is left out. */
  readonly mistakes: readonly string[];
}

/** The exercises that come with Heirloom. The tests mark their answers. */
export function ownExercises(compiler: Compiler): ExerciseReading {
  const { written, mistakes: unread } = readExerciseFolder(OWN_LESSONS);
  const mistakes = [...unread];
  const exercises = written.flatMap((it) =>
    noting(mistakes, it.file, () => prepareExercise(it, compiler))
  );
  return { exercises, mistakes };
}

/** A teacher's exercises, each tried on its solution and its starter. They keep no solution. */
export async function teacherExercises(
  folder: string,
  known: { readonly exercises: readonly string[]; readonly lessons: readonly string[] },
  compiler: Compiler,
  modulesScript: string,
): Promise<ExerciseReading> {
  const { written, mistakes: unread } = readExerciseFolder(folder, known.exercises);
  const adviser = new Adviser(compiler);
  const marker = await processMarker(modulesScript, (it) => Promise.resolve(adviser.compile(it)));
  const faultIn = async (exercise: Exercise): Promise<string | undefined> => {
    const { lesson, solution, starter } = exercise;
    if (lesson && !known.lessons.includes(lesson)) return `There is no lesson called "${lesson}".`;
    const solved = await marker.mark(exercise, solution!);
    if (!solved.passed) return `The solution fails. ${feedbackOf(solved)}`;
    if ((await marker.mark(exercise, starter)).passed) return "The starter passes every check.";
  };
  const mistakes = [...unread];
  const exercises: Exercise[] = [];
  for (const it of written) {
    const [exercise, graded] = noting(
      mistakes,
      it.file,
      () => [it, withHiddenChecks(it)].map((version) => prepareExercise(version, compiler)),
    ).flat();
    const fault = exercise && await faultIn(graded);
    if (fault) mistakes.push(new Mistake(it.checks.line, fault).in(it.file));
    else if (exercise) {
      const hidden = it.hiddenChecks && { hasHiddenChecks: true, graded: withoutSolution(graded) };
      exercises.push({ ...withoutSolution(exercise), ...hidden });
    }
  }
  return { exercises, mistakes };
}

export function withoutSolution(exercise: Exercise): Exercise {
  return { ...exercise, solution: undefined };
}
