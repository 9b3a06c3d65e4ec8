import { InputError } from "../core/input_error.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { everyExercise, exerciseCalled } from "../build/course/exercise_files.ts";
import { print } from "./system/output.ts";

export const command: Command = {
  help: `Usage: heirloom exercise [ID] [--solution] [--lessons DIR]

Lists the exercises' IDs, one a line, or prints the code that one starts from.

  --solution      print its solution instead
  --lessons DIR   add your own exercises, from DIR/exercises`,

  run(args): number {
    const flags = new Flags(args, ["lessons"], ["solution"]);
    flags.allowWords(1);
    const exercises = everyExercise(flags.text("lessons"));
    const [id] = flags.words;
    if (id !== undefined) {
      const { starter, solution } = exerciseCalled(id, exercises);
      print(flags.has("solution") ? solution.code : starter.trimEnd());
    } else if (flags.has("solution")) throw new InputError("--solution needs an exercise's ID.");
    else print(exercises.map((exercise) => exercise.id).join("\n"));
    return 0;
  },
};
