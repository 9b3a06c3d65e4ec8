// What a course's files are, whether they lie in a folder on a disk or in the browser.
import { InputError } from "../core/input_error.ts";
import type { ProjectToStage } from "../course/checking/project_stager.ts";
import { type Glossary, lessonCalled } from "../course/lesson.ts";
import { formerSlugOf, slugOf } from "../course/reading/names.ts";
import { stepTitlesIn } from "../course/reading/read_lesson.ts";
import type { Outline, Surroundings } from "../course/reading/surroundings.ts";
import { resolvePath } from "../compiler/code.ts";
import { bytesIn, pictureTypeOf, type ProjectFiles } from "../formats/project/files.ts";
import { BYTES_PER_MEGABYTE } from "../formats/project/limits.ts";
import { pictureAddress, picturesOf } from "../formats/project/packed.ts";
import { sourcesOf, textIn } from "../formats/project/texts.ts";

/** Editors leave hidden and `~` files about, and a folder may have a README. */
export const WRITTEN_FILE = /^(?!readme\.)[^.~].*\.md$/i;
/** A route of the app, so no lesson can have this name. */
export const GLOSSARY_SLUG = "glossary";
export const MAX_BYTES = { exercise: 200_000, assignment: 500_000 } as const;
export const FOLDERS = { lesson: "", exercise: "exercises/", assignment: "assignments/" } as const;
export type MaterialKind = keyof typeof FOLDERS;

const MAX_IMAGE_MEGABYTES = 2;
/** How a PNG, a JPEG, a GIF and a WebP begin. A browser shows any of them under another's ending. */
const BITMAP_START = /^(.PNG|ÿØÿ|GIF8|RIFF.{4}WEBP)/s;

/** What a file of a course is read as, if anything. */
export function kindOf(path: string): MaterialKind | undefined {
  const name = path.split("/").at(-1)!;
  const kinds = Object.keys(FOLDERS) as MaterialKind[];
  return WRITTEN_FILE.test(name) ? kinds.find((kind) => FOLDERS[kind] + name === path) : undefined;
}

export function pathsOf(kind: MaterialKind, files: ProjectFiles): string[] {
  return Object.keys(files).filter((path) => kindOf(path) === kind).sort();
}

/** An address that holds a lesson's image. `read` is called only if the size is within the limit. */
export function imageAddress(path: string, size: number, read: () => Uint8Array): string {
  const refusal = new InputError(`"${path}" is no PNG, JPEG, GIF, WebP or SVG. Save it as one.`);
  if (pictureTypeOf(path) === undefined) throw refusal;
  if (size > MAX_IMAGE_MEGABYTES * BYTES_PER_MEGABYTE) {
    throw new InputError(`"${path}" is over ${MAX_IMAGE_MEGABYTES} MB. Save a smaller copy.`);
  }
  const bytes = read();
  const form = /\.svg$/i.test(path) ? /<svg[\s>]/ : BITMAP_START;
  if (!form.test(new TextDecoder("latin1").decode(bytes))) throw refusal;
  return pictureAddress(path, bytes);
}

/** What one of these files can refer to: the others, our lessons and the glossary. */
export function surroundingsOf(
  path: string,
  files: ProjectFiles,
  ours: { readonly lessons: readonly Outline[]; readonly glossary: Glossary },
): Surroundings {
  const theirs = pathsOf("lesson", files).map((file) => ({
    slug: slugOf(file),
    formerSlug: formerSlugOf(file),
    get stepTitles(): string[] {
      return stepTitlesIn(textIn(files[file]));
    },
  }));
  return {
    glossary: ours.glossary,
    lessonCalled: (slug) => lessonCalled(slug, [...ours.lessons, ...theirs]),
    imageAt(written): string {
      const place = resolvePath(asPath(written), path);
      if (!Object.hasOwn(files, place)) throw new InputError(`There is no "${place}".`);
      const bytes = bytesIn(files[place]);
      return imageAddress(written, bytes.length, () => bytes);
    },
  };
}

/** The files of the project that a scene names. */
export function projectAt(written: string, files: ProjectFiles): ProjectFiles {
  const folder = `${resolvePath(asPath(written).replace(/\/$/, ""), "")}/`;
  const inside = Object.entries(files).filter(([path]) => path.startsWith(folder));
  return Object.fromEntries(inside.map(([path, content]) => [path.slice(folder.length), content]));
}

/** Windows writes backslashes, and a name that is copied on a Mac has its accents apart. */
function asPath(written: string): string {
  return written.replaceAll("\\", "/").normalize();
}

export function toStage(files: ProjectFiles): ProjectToStage {
  return { files: sourcesOf(files), pictures: picturesOf(files) };
}
