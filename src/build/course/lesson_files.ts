import { readFileSync, statSync } from "node:fs";
import { prepareLesson } from "../../course/checking/prepare.ts";
import type { Glossary, Lesson } from "../../course/lesson.ts";
import { Mistake, noting } from "../../course/mistake.ts";
import { readGlossary } from "../../course/reading/glossary.ts";
import { readLesson } from "../../course/reading/read_lesson.ts";
import { linesOf, requireReadableSize } from "../../formats/lines.ts";
import type { Compiler } from "../../compiler/compiler.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import { OWN_LESSONS } from "./exercise_files.ts";
import { markdownFilesIn, requireLessonFolder } from "./lesson_folder.ts";
import { readProjectFile } from "../bundling/project_files.ts";

/** A route of the app, so no lesson can have this name. */
const GLOSSARY_SLUG = "glossary";

export interface LessonReading {
  readonly lessons: readonly Lesson[];
  /** Each as `file:line: cause`. A lesson with a mistake is left out. */
  readonly mistakes: readonly string[];
}

export function ownGlossary(): Glossary {
  return readGlossary(readProjectFile("docs/glossary.md"));
}

/** Ours and a teacher's, read but not compiled. One with a mistake is left out. */
export function everyLesson(teacherFolder: string | undefined): Lesson[] {
  const glossary = ownGlossary();
  return [OWN_LESSONS, teacherFolder ?? []].flat().flatMap(markdownFilesIn).flatMap((file) =>
    noting([], file, () => readLesson(linesOf(bytesOf(file)).join("\n"), file, glossary))
  );
}

/** Reads and compiles every lesson in a folder. `taken` are the slugs of lessons from elsewhere. */
export function readLessonFolder(
  folder: string,
  compiler: Compiler,
  textbook: Hierarchy,
  taken: readonly string[] = [],
): LessonReading {
  const glossary = ownGlossary();
  const lessons: Lesson[] = [];
  const mistakes: string[] = [];
  const read = (file: string): Lesson => {
    const lesson = readLesson(linesOf(bytesOf(file)).join("\n"), file, glossary);
    if ([GLOSSARY_SLUG, ...taken, ...lessons.map(({ slug }) => slug)].includes(lesson.slug)) {
      throw new Mistake(1, `Another lesson is called "${lesson.slug}". Rename this file.`);
    }
    return prepareLesson(lesson, compiler, textbook);
  };
  requireLessonFolder(folder);
  for (const file of markdownFilesIn(folder)) {
    lessons.push(...noting(mistakes, file, () => read(file)));
  }
  return { lessons, mistakes };
}

function bytesOf(file: string): Uint8Array {
  requireReadableSize(statSync(file).size);
  return readFileSync(file);
}
