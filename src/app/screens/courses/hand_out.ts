import { forStudents, forTeacher } from "../../../authoring/audience.ts";
import { kindOf, pathsOf } from "../../../authoring/course_files.ts";
import { type Contents, keepingOnly } from "../../../authoring/selection.ts";
import { inLessonOrder } from "../../../course/exercise.ts";
import { slugOf } from "../../../course/reading/names.ts";
import type { ProjectFiles } from "../../../formats/project/files.ts";
import { FileCheck } from "./checking.ts";
import { OURS } from "./ours.ts";

/** What a teacher has ticked: the slugs of lessons, and the IDs of assignments. */
export type Choice = ReadonlySet<string>;

/** Reads and rehearses the chosen files. An exercise goes with its lesson, if it has one. */
export async function checkChosen(
  files: ProjectFiles,
  choice: Choice,
  onProgress: (done: number, total: number) => void,
  signal: AbortSignal,
): Promise<FileCheck[]> {
  const paths = Object.keys(files).sort()
    .filter((path) => kindOf(path) === "exercise" || kindOf(path) && choice.has(slugOf(path)));
  const leftOut = [...OURS.lessons.map(({ slug }) => slug), ...pathsOf("lesson", files).map(slugOf)]
    .filter((slug) => !choice.has(slug));
  const checks: FileCheck[] = [];
  for (const [done, path] of paths.entries()) {
    signal.throwIfAborted();
    onProgress(done, paths.length);
    const check = await new FileCheck(files, path).prepare();
    if (!leftOut.includes(check.written?.lesson ?? "")) checks.push(await check.rehearse());
  }
  return checks;
}

/** What the class's file holds, or else what the teacher's own copy does. */
export function contentsFor(
  reader: "class" | "teacher",
  checks: readonly FileCheck[],
  choice: Choice,
): Contents {
  const mark = <Made>(made: Made | undefined): Made[] =>
    made ? [{ ...made, isTeachers: true }] : [];
  const all = {
    glossary: OURS.glossary,
    lessons: [...OURS.lessons, ...checks.flatMap(({ lesson }) => mark(lesson))],
    exercises: [
      ...OURS.exercises,
      ...checks.flatMap(({ exercise }) => mark(exercise)).sort(inLessonOrder),
    ],
    assignments: [
      ...OURS.assignments.filter(({ id }) => choice.has(id)),
      ...checks.flatMap(({ assignment }) => mark(assignment)),
    ],
  };
  const chosen = keepingOnly(all.lessons.filter(({ slug }) => choice.has(slug)), all);
  if (reader === "teacher") return forTeacher(chosen);
  const exercises = chosen.exercises.map((it) => ({
    ...it,
    solution: undefined,
    graded: undefined,
  }));
  return forStudents({ ...chosen, exercises });
}
