import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../core/input_error.ts";
import { prepareLesson } from "../../course/checking/prepare.ts";
import type { Glossary, Lesson } from "../../course/lesson.ts";
import { Mistake } from "../../course/mistake.ts";
import { readGlossary } from "../../course/reading/glossary.ts";
import { MAX_LESSON_CHARACTERS, readLesson } from "../../course/reading/read_lesson.ts";
import { linesOf } from "../../runs/files/lines.ts";
import type { Compiler } from "../../xray/compiler/compiler.ts";
import type { Hierarchy } from "../../xray/hierarchy.ts";
import { readProjectFile } from "./project_files.ts";

/** No encoding that we read takes more bytes than this for a character. */
const BYTES_PER_CHARACTER = 4;
/** A route of the app, so no lesson can have this name. */
const GLOSSARY_SLUG = "glossary";

export interface Shelf {
  readonly lessons: readonly Lesson[];
  /** Each as `file:line: cause`. A lesson with a mistake is left out. */
  readonly mistakes: readonly string[];
}

export function ownGlossary(): Glossary {
  return readGlossary(readProjectFile("docs/glossary.md"));
}

/** Reads and compiles every lesson in a folder. `taken` are the slugs of lessons from elsewhere. */
export function readLessonFolder(
  folder: string,
  compiler: Compiler,
  textbook: Hierarchy,
  taken: readonly string[] = [],
): Shelf {
  const glossary = ownGlossary();
  const lessons: Lesson[] = [];
  const mistakes: string[] = [];
  for (const file of lessonFiles(folder)) {
    try {
      if (statSync(file).size > MAX_LESSON_CHARACTERS * BYTES_PER_CHARACTER) {
        throw new Mistake(
          1,
          `A lesson holds at most ${MAX_LESSON_CHARACTERS.toLocaleString("en")} characters.`,
        );
      }
      const lesson = readLesson(linesOf(readFileSync(file)).join("\n"), file, glossary);
      if ([GLOSSARY_SLUG, ...taken, ...lessons.map(({ slug }) => slug)].includes(lesson.slug)) {
        throw new Mistake(1, `Another lesson is called "${lesson.slug}". Rename this file.`);
      }
      lessons.push(prepareLesson(lesson, compiler, textbook));
    } catch (error) {
      mistakes.push(
        (error instanceof Mistake ? error : new Mistake(1, (error as Error).message)).in(file),
      );
    }
  }
  return { lessons, mistakes };
}

/** Editors leave hidden and `~` files about, and a folder may have a README. */
function lessonFiles(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`There is no folder of lessons at "${folder}".`);
  }
  return readdirSync(folder).filter((name) => /^(?!readme\.)[^.~].*\.md$/i.test(name)).sort()
    .map((name) => join(folder, name));
}
