import { GLOSSARY_SLUG, toStage } from "../../authoring/course_files.ts";
import { misspeltCountsIn } from "../../course/checking/misspelt_counts.ts";
import { prepareLesson } from "../../course/checking/prepare.ts";
import { ProjectStager } from "../../course/checking/project_stager.ts";
import type { Lesson } from "../../course/lesson.ts";
import { Mistake, noting } from "../../course/mistake.ts";
import { readLesson } from "../../course/reading/read_lesson.ts";
import type { Compiler } from "../../compiler/compiler.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import { markdownFilesIn, OWN_LESSONS } from "./lesson_folder.ts";
import { FolderSurroundings, lessonTextOf } from "./surroundings.ts";

export interface LessonReading {
  readonly lessons: readonly Lesson[];
  /** Each as `file:line: cause`. A lesson with a mistake is left out. */
  readonly mistakes: readonly string[];
  /** In the same form: what stops nothing, but may not be as its writer meant. */
  readonly warnings: readonly string[];
}

/** Ours and a teacher's, read but not compiled. One with a mistake is left out. */
export function everyLesson(teacherFolder: string | undefined): Lesson[] {
  return [OWN_LESSONS, teacherFolder ?? []].flat().flatMap((folder) => {
    const around = new FolderSurroundings(folder);
    return markdownFilesIn(folder).flatMap((file) =>
      noting([], file, () => readLesson(lessonTextOf(file), file, around.of(file)))
    );
  });
}

/** Reads and compiles every lesson in a folder. `taken` are the slugs of lessons from elsewhere. */
export function readLessonFolder(
  folder: string,
  compiler: Compiler,
  textbook: Hierarchy,
  taken: readonly string[] = [],
): LessonReading {
  const warnings: string[] = [];
  const around = new FolderSurroundings(folder, warnings);
  const projects = new ProjectStager(compiler, textbook, (path) => toStage(around.projectAt(path)));
  const lessons: Lesson[] = [];
  const mistakes: string[] = [];
  const read = (file: string): Lesson => {
    const lesson = readLesson(lessonTextOf(file), file, around.of(file));
    if ([GLOSSARY_SLUG, ...taken, ...lessons.map(({ slug }) => slug)].includes(lesson.slug)) {
      throw new Mistake(1, `Another lesson is called "${lesson.slug}". Rename this file.`);
    }
    // Names in another script were all hyphens once. Only the first of them can have been in use.
    const isFirst = lessons.every(({ formerSlug }) => formerSlug !== lesson.formerSlug);
    const named = isFirst ? lesson : { ...lesson, formerSlug: undefined };
    const prepared = prepareLesson(named, compiler, textbook, projects);
    const doubts = prepared.steps.flatMap((step) => misspeltCountsIn(step, textbook));
    warnings.push(...doubts.map((doubt) => doubt.in(file)));
    return prepared;
  };
  for (const file of markdownFilesIn(folder)) {
    lessons.push(...noting(mistakes, file, () => read(file)));
  }
  return { lessons, mistakes, warnings };
}
