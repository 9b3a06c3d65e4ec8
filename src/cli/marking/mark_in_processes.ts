import { InputError } from "../../core/input_error.ts";
import type { WrittenExercise } from "../../course/exercise.ts";
import { type Mark, markAll } from "../../marking/gradebook.ts";
import { prepareExercise } from "../../marking/prepare_exercise.ts";
import type { Submission } from "../../formats/hand_in.ts";
import { noting } from "../../course/mistake.ts";
import { Progress } from "../system/progress.ts";
import { openCompiler } from "../../build/bundling/textbook.ts";
import { processCompiler, processMarker } from "../../build/confined/process_marker.ts";

/** Marks a class's work, and shows on the terminal how far it has got. */
export async function markInProcesses(
  submissions: readonly Submission[],
  written: readonly WrittenExercise[],
): Promise<Mark[]> {
  const compiler = openCompiler();
  const mistakes: string[] = [];
  const exercises = written.flatMap((it) =>
    noting(mistakes, it.file, () => prepareExercise(it, compiler))
  );
  if (mistakes.length > 0) throw new InputError(mistakes.join("\n"));
  const progress = new Progress(false);
  try {
    const { script } = compiler.compileTextbook();
    const marker = await processMarker(script, await processCompiler());
    return await markAll(
      submissions,
      exercises,
      marker,
      (done, total) => progress.update(() => `Marked ${done} of ${total}`),
    );
  } finally {
    progress.clear();
  }
}
