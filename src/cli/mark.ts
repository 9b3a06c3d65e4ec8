import { InputError } from "../core/input_error.ts";
import { EVERY_EXERCISE } from "../course/reading/read_exercise.ts";
import { attemptedIn, cellsOf, COLUMNS, csvOf, type Mark } from "../marking/gradebook.ts";
import type { Command } from "./command.ts";
import { Flags } from "./system/flags.ts";
import { everyExercise, exerciseCalled } from "../build/course/exercise_files.ts";
import { readSubmissions } from "./marking/submission_files.ts";
import { print } from "./system/output.ts";

export const command: Command = {
  help: `Usage: heirloom mark ID FILE… [--json|--csv] [--lessons DIR]

Marks submissions with the checks of one exercise. The exit status is 0 only if all pass.

  ID              an exercise, or "${EVERY_EXERCISE}" for every exercise that a hand-in has code for
  FILE            a .ts file, a hand-in file, or a folder of them
  --json          every check of every submission
  --csv           one row for each, for a gradebook
  --lessons DIR   add your own exercises, from DIR/exercises`,

  async run(args): Promise<number> {
    const flags = new Flags(args, ["lessons"], ["json", "csv"]);
    const [id, ...paths] = flags.words;
    if (paths.length === 0) {
      throw new InputError("Name an exercise and at least one file. --help shows the usage.");
    }
    if (flags.has("json") && flags.has("csv")) throw new InputError("Choose --json or --csv.");
    const known = everyExercise(flags.text("lessons"));
    const submissions = await readSubmissions(paths);
    const chosen = id === EVERY_EXERCISE
      ? attemptedIn(submissions, known)
      : [exerciseCalled(id, known)];
    // Imported here, so that a mistake in the arguments is reported before the compiler has loaded.
    const { markInProcesses } = await import("./marking/mark_in_processes.ts");
    const marks = await markInProcesses(submissions, chosen);
    if (flags.has("json")) print(JSON.stringify(marks, null, 2));
    else print(flags.has("csv") ? csvOf(marks) : tableOf(marks));
    return marks.every(({ passed }) => passed) ? 0 : 1;
  },
};

/** The file's name is left out: it would push the feedback off the screen. */
function tableOf(marks: readonly Mark[]): string {
  const rows = [COLUMNS, ...marks.map(cellsOf)].map((cells) => cells.slice(0, -1));
  const widths = rows[0].map((_, at) => Math.max(...rows.map((cells) => cells[at].length)));
  const lines = rows.map((cells) =>
    cells.map((cell, at) => cell.padEnd(widths[at])).join("  ").trimEnd()
  );
  const passes = marks.filter(({ passed }) => passed).length;
  return [...lines, "", `${passes} of ${marks.length} right.`].join("\n");
}
