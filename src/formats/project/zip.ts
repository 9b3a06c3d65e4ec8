import {
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { InputError } from "../../core/input_error.ts";
import { bytesIn, type Project, type ProjectFiles } from "./files.ts";
import { A_PROJECT, type FolderKind, type FoundFile, projectFrom, safeName } from "./folder.ts";
import { isClutter, type Limits, requireInside, requireWithin } from "./limits.ts";
import { withSupport } from "./support.ts";

/** A zip may be larger than what it is opened as, because it can carry clutter such as `.git`. */
const MAX_ZIP_MEGABYTES = 100;
/** The page's security policy would refuse the library's own workers. */
const IN_THIS_THREAD = { useWebWorkers: false };
const DAMAGED = "That zip is damaged or cut off, or is no zip at all.";

/** A zip of one folder, in which `deno test` runs. `library` is our source, by its path in `src`. */
export function zipProject(
  { name, files }: Project,
  library: Record<string, string>,
): Promise<Uint8Array> {
  return zipFolder({ name, files: withSupport(files, library) });
}

/** A zip of one folder that holds exactly these files. */
export function zipFolder({ name, files }: Project): Promise<Uint8Array> {
  const entries = Object.entries(files).map((
    [path, content],
  ) => [`${safeName(name)}/${path}`, content]);
  return zipOf(Object.fromEntries(entries));
}

export async function zipOf(files: ProjectFiles): Promise<Uint8Array> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), IN_THIS_THREAD);
  for (const [path, content] of Object.entries(files)) {
    await writer.add(path, new Uint8ArrayReader(bytesIn(content)));
  }
  return await writer.close();
}

/** Refuses a zip that is too large, so that it need not be read. */
export function requireZipSize(size: number, { limits }: FolderKind = A_PROJECT): void {
  const subject = `${limits.subject}'s zip`;
  requireWithin({ subject, files: 1, megabytes: MAX_ZIP_MEGABYTES }, 1, size);
}

/** `fileName` names the project, unless the zip holds a single folder. */
export async function unzipProject(
  fileName: string,
  zip: Uint8Array,
  kind: FolderKind = A_PROJECT,
): Promise<Project> {
  requireZipSize(zip.length, kind);
  return await projectFrom(
    fileName.replace(/\.zip$/i, ""),
    await filesInZip(zip, kind.limits),
    kind,
  );
}

/** Lists a zip's files, without its clutter. Each is unpacked, and checked, only when it is read. */
export async function filesInZip(zip: Uint8Array, limits: Limits): Promise<FoundFile[]> {
  const reader = new ZipReader(new Uint8ArrayReader(zip), IN_THIS_THREAD);
  const files: FoundFile[] = [];
  let total = 0;
  try {
    for await (const entry of reader.getEntriesGenerator({ filenameValidation: "tolerant" })) {
      const path = pathOf(entry.filename);
      requireInside(path);
      if (entry.directory || path === "" || path.endsWith("/") || isClutter(path)) continue;
      const size = entry.uncompressedSize;
      requireWithin(limits, files.length + 1, total += size);
      files.push({ path, size, time: entry.lastModDate.getTime(), read: () => unpack(entry) });
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
  return files;
}

/** The library refuses a file whose checksum is wrong, or that grows past the size that it states. */
async function unpack(entry: FileEntry): Promise<Uint8Array> {
  try {
    return await entry.getData(new Uint8ArrayWriter(), { checkCrc32: true });
  } catch {
    const cause = entry.encrypted ? "is locked with a password" : "is damaged";
    throw new InputError(`“${pathOf(entry.filename)}” in that zip ${cause}.`);
  }
}

/** Windows can write backslashes, and a Mac writes each accent apart from its letter. */
function pathOf(name: string): string {
  return name.replaceAll("\\", "/").replace(/^(\.\/)+/, "").normalize();
}
