import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InputError } from "../../core/input_error.ts";
import { type Glossary, lessonCalled } from "../../course/lesson.ts";
import { readGlossary } from "../../course/reading/glossary.ts";
import { formerSlugOf, slugOf } from "../../course/reading/names.ts";
import { stepTitlesIn } from "../../course/reading/read_lesson.ts";
import type { Outline, Surroundings } from "../../course/reading/surroundings.ts";
import { requireReadableSize } from "../../formats/lines.ts";
import { linesOf } from "../../formats/text.ts";
import { pictureTypeOf, type ProjectFiles } from "../../formats/project/files.ts";
import { contentOf } from "../../formats/project/texts.ts";
import { BYTES_PER_MEGABYTE, PROJECT_LIMITS, requireWithin } from "../../formats/project/limits.ts";
import { pictureAddress } from "../../formats/project/packed.ts";
import { readProjectFile } from "../bundling/project_files.ts";
import { filesBelow } from "../projects/project_folder.ts";
import { markdownFilesIn, OWN_LESSONS, requireLessonFolder } from "./lesson_folder.ts";

const MAX_IMAGE_MEGABYTES = 2;
/** How a PNG, a JPEG, a GIF and a WebP begin. A browser shows any of them under another's ending. */
const BITMAP_START = /^(.PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s;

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
    const refusal = new InputError(`"${path}" is no PNG, JPEG, GIF, WebP or SVG. Save it as one.`);
    if (!status.isFile() || pictureTypeOf(path) === undefined) throw refusal;
    if (status.size > MAX_IMAGE_MEGABYTES * BYTES_PER_MEGABYTE) {
      throw new InputError(`"${path}" is over ${MAX_IMAGE_MEGABYTES} MB. Save a smaller copy.`);
    }
    const bytes = readFileSync(place);
    const form = /\.svg$/i.test(path) ? /<svg[\s>]/ : BITMAP_START;
    if (!form.test(bytes.toString("latin1"))) throw refusal;
    return pictureAddress(path, bytes);
  }

  private find(path: string, from: string): string {
    const place = resolve(from, path.replaceAll("\\", "/"));
    if (!statSync(place, { throwIfNoEntry: false })) {
      throw new InputError(`There is no "${join(from, path)}".`);
    }
    const way = relative(realpathSync(this.folder), realpathSync(place));
    if (way.split(sep)[0] !== ".." && !isAbsolute(way)) return place;
    throw new InputError(`"${path}" is outside the folder of lessons. Copy it in.`);
  }
}
