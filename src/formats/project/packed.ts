import { fromUint8Array, toUint8Array } from "js-base64";
import * as v from "valibot";
import { bytesIn, type Content, pictureNameOf, pictureTypeOf, type ProjectFiles } from "./files.ts";

/** A file's content as JSON can hold it. */
export const PACKED_CONTENT = v.union([
  v.string(),
  v.object({ base64: v.pipe(v.string(), v.regex(/^[\w+/]*={0,2}$/)) }),
]);
export const PACKED_FILES = v.record(v.string(), PACKED_CONTENT);

export type PackedContent = v.InferOutput<typeof PACKED_CONTENT>;
export type PackedFiles = Readonly<Record<string, PackedContent>>;

/** What a new project can start from. */
export interface Template {
  /** As in `heirloom new DIR --from NAME`. */
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** The file to read first. */
  readonly firstFile: string;
  readonly files: PackedFiles;
}

/** Where `heirloom run` offers its folder to the page. */
export const SERVED_FOLDER_PATH = "folder.json";
/** The ID under which the page shows that folder. */
export const SERVED_FOLDER_ID = "folder";

/** What the page finds there. `edition` changes with every save. */
export interface ServedFolder {
  readonly edition: string;
  readonly name: string;
  readonly files: PackedFiles;
  /** Why the folder cannot be read just now. The files are then those of the last good reading. */
  readonly error?: string;
}

const unpacked = new WeakMap<object, Uint8Array>();

export function packContent(content: Content): PackedContent {
  return typeof content === "string" ? content : { base64: fromUint8Array(content) };
}

export function unpackContent(packed: PackedContent): Content {
  if (typeof packed === "string") return packed;
  if (!unpacked.has(packed)) unpacked.set(packed, toUint8Array(packed.base64));
  return unpacked.get(packed)!;
}

export function packFiles(files: ProjectFiles): PackedFiles {
  return Object.fromEntries(Object.entries(files).map(([path, it]) => [path, packContent(it)]));
}

export function unpackFiles(files: PackedFiles): ProjectFiles {
  return Object.fromEntries(Object.entries(files).map(([path, it]) => [path, unpackContent(it)]));
}

/** A picture's address for an `<img>`, where no script in an SVG can run. */
export function pictureAddress(path: string, content: Content): string {
  return `data:${pictureTypeOf(path)};base64,${fromUint8Array(bytesIn(content))}`;
}

/** The address of each picture by its bare name. */
export function picturesOf(files: ProjectFiles): Record<string, string> {
  return Object.fromEntries(
    Object.keys(files).filter(pictureTypeOf).sort()
      .map((path) => [pictureNameOf(path), pictureAddress(path, files[path])]),
  );
}
