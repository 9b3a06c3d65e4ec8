import { workshopCode } from "../compiler/code.ts";
import type { Exercise, Verdict } from "../course/exercise.ts";
import { sourcesOf } from "../formats/project/texts.ts";
import { type Marker, refusal } from "./marker.ts";
import type { Task, TaskVerdict } from "./task.ts";

/** `graded` is the same exercise with its hidden checks, which follow the others. */
export function exerciseTask(exercise: Exercise, marker: Marker, graded = exercise): Task {
  const { id, title, lesson, step } = exercise;
  const flagged = (verdict: Verdict): TaskVerdict => ({
    ...verdict,
    checks: verdict.checks.map((it, at) =>
      at < exercise.checks.length ? it : { ...it, isHidden: true }
    ),
  });
  return {
    id,
    title,
    edition: graded.edition,
    rubric: [],
    lacksChecks: exercise.hasHiddenChecks && graded === exercise,
    teachingFor: () => ({ lesson, step }),
    mark: (answer) =>
      marker.mark(
        graded,
        typeof answer === "string" ? workshopCode(answer) : { files: sourcesOf(answer) },
      ).then(
        flagged,
      ),
    refuse: (problem) => flagged(refusal(graded, problem)),
  };
}
