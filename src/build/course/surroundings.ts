import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { imageAddress } from "../../authoring/course_files.ts";
import { InputError } from "../../core/input_error.ts";
import { type Glossary, lessonCalled } from "../../course/lesson.ts";
import { readGlossary } from "../../course/reading/glossary.ts";
import { formerSlugOf, slugOf } from "../../course/reading/names.ts";
import { stepTitlesIn } from "../../course/reading/read_lesson.ts";
import type { Outline, Surroundings } from "../../course/reading/surroundings.ts";
import { requireReadableSize } from "../../formats/lines.ts";
import { linesOf } from "../../formats/text.ts";
import type { ProjectFiles } from "../../formats/project/files.ts";
import { contentOf } from "../../formats/project/texts.ts";
import { PROJECT_LIMITS, requireWithin } from "../../formats/project/limits.ts";
import { readProjectFile } from "../bundling/project_files.ts";
import { filesBelow } from "../projects/project_folder.ts";
import { markdownFilesIn, OWN_LESSONS, requireLessonFolder } from "./lesson_folder.ts";

export function ownGlossary(): Glossary {
  return readGlossary(readProjectFile("docs/glossary.md"));
}

export function lessonTextOf(file: string): string {
  requireReadableSize(statSync(file).size);
  return linesOf(readFileSync(file)).join("\n");
}

/** What the files in a folder of lessons can refer to. Nothing outside the folder gets into a site. */
export class FolderSurroundings {
  private readonly glossary = ownGlossary();
  private readonly lessons: readonly { file: string; slug: string; formerSlug: string }[];

  /** Each warning goes into `warnings`, as `file:line: cause`. */
  constructor(private readonly folder: string, private readonly warnings: string[] = []) {
    requireLessonFolder(folder);
    this.lessons = [OWN_LESSONS, folder].flatMap(markdownFilesIn)
      .map((file) => ({ file, slug: slugOf(file), formerSlug: formerSlugOf(file) }));
  }

  of(file: string): Surroundings {
    return {
      glossary: this.glossary,
      lessonCalled: (slug) => this.outlineOf(slug),
      imageAt: (path) => this.imageAt(path, file),
      warn: (doubt) => this.warnings.push(doubt.in(file)),
    };
  }

  projectAt(path: string): ProjectFiles {
    const place = this.find(path, this.folder);
    if (!statSync(place).isDirectory()) {
      throw new InputError(`"${path}" is no folder. If it is a zip, unpack it.`);
    }
    const found = [...filesBelow(place)];
    requireWithin(PROJECT_LIMITS, found.length, found.reduce((sum, { size }) => sum + size, 0));
    return Object.fromEntries(
      found.map(({ path }) => [path, contentOf(path, readFileSync(join(place, path)))]),
    );
  }

  private outlineOf(name: string): Outline | undefined {
    const lesson = lessonCalled(name, this.lessons);
    return lesson && {
      slug: lesson.slug,
      get stepTitles(): string[] {
        return stepTitlesIn(lessonTextOf(lesson.file));
      },
    };
  }

  private imageAt(path: string, from: string): string {
    const place = this.find(path, dirname(from));
    const status = statSync(place);
    if (!status.isFile()) {
      throw new InputError(`"${path}" is a folder, and no PNG, JPEG, GIF, WebP or SVG.`);
    }
    return imageAddress(path, status.size, () => readFileSync(place));
  }

  private find(path: string, from: string): string {
    // A name that is copied on a Mac has its accents apart, and a course's zip has them joined.
    const place = [path, path.normalize()].map((it) => resolve(from, it.replaceAll("\\", "/")))
      .find((it) => statSync(it, { throwIfNoEntry: false }));
    if (place === undefined) throw new InputError(`There is no "${join(from, path)}".`);
    const way = relative(realpathSync(this.folder), realpathSync(place));
    if (way.split(sep)[0] !== ".." && !isAbsolute(way)) return place;
    throw new InputError(`"${path}" is outside the folder of lessons. Copy it in.`);
  }
}
