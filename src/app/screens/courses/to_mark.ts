import { pathsOf } from "../../../authoring/course_files.ts";
import type { Contents } from "../../../authoring/selection.ts";
import type { Lesson } from "../../../course/lesson.ts";
import { noting } from "../../../course/mistake.ts";
import { stemOf } from "../../../course/reading/names.ts";
import { readLesson } from "../../../course/reading/read_lesson.ts";
import { textIn } from "../../../formats/project/texts.ts";
import type { StoredProject } from "../projects/store/stored_project.ts";
import { FileCheck } from "./checking.ts";
import { OURS } from "./ours.ts";

interface MaterialToMark extends Omit<Contents, "glossary"> {
  /** Of every task that the courses have, even one that cannot be marked. */
  readonly ids: readonly string[];
  readonly doubts: readonly string[];
}

/** The tasks of a teacher's courses. One that has a mistake, or two versions, is left out with a word. */
export async function materialToMark(courses: readonly StoredProject[]): Promise<MaterialToMark> {
  const ourIds = [...OURS.exercises, ...OURS.assignments].map(({ id }) => id);
  const found = courses.flatMap(({ name, files }) =>
    [...pathsOf("exercise", files), ...pathsOf("assignment", files)].map((path) => ({
      name,
      files,
      path,
    }))
  ).filter(({ path }) => !ourIds.includes(stemOf(path)));
  const byId = Map.groupBy(found, ({ path }) => stemOf(path));
  const [checks, doubts]: [FileCheck[], string[]] = [[], []];
  for (const [id, versions] of byId) {
    const [{ name, files, path }] = versions;
    const rival = versions.find((it) => textIn(it.files[it.path]) !== textIn(files[path]));
    const check = rival
      ? undefined
      : await (await new FileCheck(files, path, "marking").prepare()).rehearse();
    if (rival) {
      doubts.push(
        `“${id}” is not marked, because “${name}” and “${rival.name}” have different versions of it. Delete or rename one.`,
      );
    } else if (check!.mistakes.length === 0) checks.push(check!);
    else doubts.push(`“${id}” is not marked, because its file in “${name}” has a mistake.`);
  }
  return {
    doubts,
    ids: [...byId.keys()],
    exercises: checks.flatMap(({ exercise }) => exercise ?? []),
    assignments: checks.flatMap(({ assignment }) => assignment ?? []),
    lessons: courses.flatMap(lessonsOf),
  };
}

/** The report on predictions needs only their text. */
function lessonsOf({ files }: StoredProject): Lesson[] {
  return pathsOf("lesson", files).flatMap((path) =>
    noting([], path, () => readLesson(textIn(files[path]), path))
  )
    .filter(({ slug }) => !OURS.lessons.some((it) => it.slug === slug));
}
