import { Adviser } from "../../compiler/advice/adviser.ts";
import { workshopCode } from "../../compiler/code.ts";
import { type Exercise, withHiddenChecks, type WrittenExercise } from "../../course/exercise.ts";
import { feedbackOf } from "../../marking/gradebook.ts";
import { prepareExercise } from "../../marking/prepare_exercise.ts";
import { Mistake, noting } from "../../course/mistake.ts";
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
  const faultIn = async (
    exercise: Exercise,
    file: WrittenExercise,
  ): Promise<Mistake | undefined> => {
    const { lesson, solution, starter } = exercise;
    if (lesson && !known.lessons.includes(lesson)) {
      return new Mistake(file.lessonLine, `There is no lesson called "${lesson}".`);
    }
    const solved = await marker.mark(exercise, workshopCode(solution!));
    const { line } = file.checks;
    if (!solved.passed) return new Mistake(line, `The solution fails. ${feedbackOf(solved)}`);
    const begun = await marker.mark(exercise, workshopCode(starter));
    if (begun.passed) return new Mistake(line, "The starter passes every check.");
  };
  const mistakes = [...unread];
  const exercises: Exercise[] = [];
  for (const it of written) {
    const [exercise, graded] = noting(
      mistakes,
      it.file,
      () => [it, withHiddenChecks(it)].map((version) => prepareExercise(version, compiler)),
    ).flat();
    const fault = exercise && await faultIn(graded, it);
    if (fault) mistakes.push(fault.in(it.file));
    else if (exercise) {
      const hidden = it.hiddenChecks && { hasHiddenChecks: true, graded: withoutSolution(graded) };
      exercises.push({ ...withoutSolution(exercise), ...hidden });
    }
  }
  return { exercises, mistakes, warnings };
}

export function withoutSolution(exercise: Exercise): Exercise {
  return { ...exercise, solution: undefined };
}
