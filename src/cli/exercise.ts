import { InputError } from "../core/input_error.ts";
import type { WrittenExercise } from "../course/exercise.ts";
import type { Command } from "./command.ts";
import { lessonFolderIn } from "./system/lesson_source.ts";
import { Flags } from "./system/flags.ts";
import { everyExercise, exerciseCalled } from "../build/course/exercise_files.ts";
import { print, warn } from "./system/output.ts";

export const command: Command = {
  help: `Usage: heirloom exercise [ID] [--solution | --audit] [--lessons DIR]

Lists the exercises' IDs, one a line, or prints the code that one starts from.

  --solution      print its solution instead
  --audit         test the checks: breaks of the solution must fail, and rewrites of it must pass.
                  With no ID it takes every exercise, or with --lessons every one of yours
  --lessons DIR   add your own exercises, from DIR/exercises`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["lessons"], ["solution", "audit"]);
    flags.allowWords(1);
    const folder = await lessonFolderIn(flags);
    const warnings: string[] = [];
    const exercises = everyExercise(folder, warnings);
    const [id] = flags.words;
    const chosen = id === undefined ? exercises : [exerciseCalled(id, exercises)];
    warnings.filter((it) => chosen.some(({ file }) => it.startsWith(`${file}:`))).forEach(warn);
    if (flags.has("audit")) {
      if (flags.has("solution")) throw new InputError("Give --solution or --audit, not both.");
      // The compiler is slow to load, and only an audit needs it.
      const { auditExercises } = await import("./audit_exercises.ts");
      const audited = id === undefined && folder !== undefined ? teachers(chosen, folder) : chosen;
      return await auditExercises(audited) ? 0 : 1;
    }
    if (id !== undefined) {
      const [{ starter, solution }] = chosen;
      print(flags.has("solution") ? solution.code : starter.trimEnd());
    } else if (flags.has("solution")) throw new InputError("--solution needs an exercise's ID.");
    else print(exercises.map((exercise) => exercise.id).join("\n"));
    return 0;
  },
};

function teachers(exercises: readonly WrittenExercise[], folder: string): WrittenExercise[] {
  const ours = everyExercise(undefined).map(({ id }) => id);
  const theirs = exercises.filter(({ id }) => !ours.includes(id));
  if (theirs.length > 0) return theirs;
  throw new InputError(
    `There is no exercise to audit. They go in "exercises", inside "${folder}".`,
  );
}
