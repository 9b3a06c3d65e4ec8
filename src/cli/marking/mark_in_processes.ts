import { stop as stopBundler } from "esbuild";
import { openCompiler, readTextbook } from "../../build/bundling/textbook.ts";
import { processCompiler, processMarker } from "../../build/course/process_marker.ts";
import { InputError } from "../../core/input_error.ts";
import type { WrittenAssignment } from "../../course/assignment.ts";
import { withHiddenChecks, type WrittenExercise } from "../../course/exercise.ts";
import { noting } from "../../course/mistake.ts";
import { AssignmentTask } from "../../marking/assignment_task.ts";
import type { Submission } from "../../marking/class/submission.ts";
import { exerciseTask } from "../../marking/exercise_task.ts";
import { type Mark, markAll } from "../../marking/gradebook.ts";
import { prepareAssignment } from "../../marking/prepare_assignment.ts";
import { prepareExercise } from "../../marking/prepare_exercise.ts";
import type { Task } from "../../marking/task.ts";
import { Progress } from "../system/progress.ts";

/** Makes tasks, hidden checks and all, that try students' code in confined processes. */
export async function tasksInProcesses(
  written: readonly (WrittenExercise | WrittenAssignment)[],
): Promise<Task[]> {
  const compiler = openCompiler();
  const mistakes: string[] = [];
  const marker = await processMarker(readTextbook().script, await processCompiler());
  // Nothing more is bundled, and the bundler's process would keep its memory.
  await stopBundler();
  const tasks = written.flatMap((it) =>
    noting(
      mistakes,
      it.file,
      (): Task =>
        "stages" in it ? new AssignmentTask(prepareAssignment(it, compiler), marker) : exerciseTask(
          prepareExercise(it, compiler),
          marker,
          it.hiddenChecks && prepareExercise(withHiddenChecks(it), compiler),
        ),
    )
  );
  if (mistakes.length > 0) throw new InputError(mistakes.join("\n"));
  return tasks;
}

/** Marks a class's work, and shows on the terminal how far it has got. */
export async function markWithProgress(
  submissions: readonly Submission[],
  tasks: readonly Task[],
): Promise<Mark[]> {
  const progress = new Progress(false);
  try {
    return await markAll(submissions, tasks, {
      onProgress: (done, total) => progress.update(() => `Marked ${done} of ${total}`),
    });
  } finally {
    progress.clear();
  }
}
