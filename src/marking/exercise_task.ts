import type { Exercise } from "../course/exercise.ts";
import { sourcesOf } from "../formats/project/files.ts";
import { type Marker, refusal } from "./marker.ts";
import type { Task } from "./task.ts";

export function exerciseTask(exercise: Exercise, marker: Marker): Task {
  const { id, title, lesson, step } = exercise;
  return {
    id,
    title,
    rubric: [],
    teachingFor: () => ({ lesson, step }),
    mark: (answer) =>
      marker.mark(exercise, typeof answer === "string" ? answer : { files: sourcesOf(answer) }),
    refuse: (problem) => refusal(exercise, problem),
  };
}
