/**
 * What a file holds. Text is a string if it was saved as UTF-8 with plain line ends. Anything else
 * stays as its bytes until it is edited, so that it leaves exactly as it came.
 */
export type Content = string | Uint8Array;

/** The files of a project, by paths such as `plants/rose.ts`. */
export type ProjectFiles = Readonly<Record<string, Content>>;

export interface Project {
  readonly name: string;
  readonly files: ProjectFiles;
}

const PICTURE_TYPES: Readonly<Record<string, string>> = {
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  jpeg: "image/jpeg",
  gif: "image/gif",
  webp: "image/webp",
};

export function isCodePath(path: string): boolean {
  return path.endsWith(".ts");
}

export function isTextPath(path: string): boolean {
  return /\.(ts|md|txt|json|csv)$/i.test(path);
}

/** The media type of a picture, or undefined for any other file. */
export function pictureTypeOf(path: string): string | undefined {
  const ending = /\.(\w+)$/.exec(path)?.[1].toLowerCase() ?? "";
  return Object.hasOwn(PICTURE_TYPES, ending) ? PICTURE_TYPES[ending] : undefined;
}

/** What a picture is found by, such as `Red` for `art/Red.png`. */
export function pictureNameOf(path: string): string {
  return path.replace(/^.*\/|\.\w+$/g, "");
}

/** The pictures of that name. If there are several, the last is the one that shows. */
export function picturePathsOf(name: string, files: ProjectFiles): string[] {
  return Object.keys(files).filter((path) => pictureTypeOf(path) && pictureNameOf(path) === name)
    .sort();
}

export function bytesIn(content: Content): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}
