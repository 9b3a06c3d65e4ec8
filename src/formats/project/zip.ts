import { strToU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { InputError } from "../../core/input_error.ts";
import { bytesIn, type Project } from "./files.ts";
import { type FoundFile, projectFrom, safeName } from "./folder.ts";
import { isClutter, type Limits, PROJECT_LIMITS, requireInside, requireWithin } from "./limits.ts";
import { withSupport } from "./support.ts";
import { timesIn } from "./zip_times.ts";

/** The zip itself may be larger than its project, because it can carry clutter such as `.git`. */
export const ZIP_LIMITS: Limits = { subject: "A project's zip", files: 1, megabytes: 100 };
/** This much of a zip unpacks to 16 MB at the very most. */
const CHUNK_BYTES = 16_384;
/** Plain files, readable by all. `unzip` garbles the accents in a zip that says it is from DOS. */
const AS_ON_UNIX = { os: 3, attrs: 0o100644 * 2 ** 16 };
const DAMAGED = "That zip is damaged, cut off or locked with a password, or is no zip at all.";

/** A zip of one folder, in which `deno test` runs. `library` is our source, by its path in `src`. */
export function zipProject({ name, files }: Project, library: Record<string, string>): Uint8Array {
  const entries = Object.entries(withSupport(files, library))
    .map(([path, content]) => [`${safeName(name)}/${path}`, bytesIn(content)]);
  return zipOf(Object.fromEntries(entries));
}

export function zipOf(files: Record<string, Uint8Array>): Uint8Array {
  return zipSync(files, AS_ON_UNIX);
}

/** `fileName` names the project, unless the zip holds a single folder. */
export async function unzipProject(fileName: string, zip: Uint8Array): Promise<Project> {
  requireWithin(ZIP_LIMITS, 1, zip.length);
  return await projectFrom(fileName.replace(/\.zip$/i, ""), filesInZip(zip, PROJECT_LIMITS));
}

/** The files of any zip, without its clutter. Nothing is unpacked if it says that it is too large. */
export function filesInZip(zip: Uint8Array, limits: Limits): FoundFile[] {
  try {
    const sizes = declaredSizes(zip, limits);
    requireHonest(zip, sizes);
    const times = timesIn(zip);
    return Object.entries(unzipSync(zip, { filter: ({ name }) => sizes.has(name) }))
      .map(([name, bytes]) => ({
        path: pathOf(name),
        size: bytes.length,
        time: times.get(name),
        read: () => bytes,
      }));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}

function declaredSizes(zip: Uint8Array, limits: Limits): Map<string, number> {
  const sizes = new Map<string, number>();
  let [count, total] = [0, 0];
  unzipSync(zip, {
    filter: ({ name, size, originalSize }) => {
      const path = pathOf(name);
      requireInside(path);
      if (path === "" || path.endsWith("/") || isClutter(path)) return false;
      requireWithin(limits, ++count, total += Math.max(size, originalSize));
      sizes.set(name, originalSize);
      return false;
    },
  });
  return sizes;
}

/** A zip can lie about its sizes, so it is first unpacked a little at a time, and counted. */
function requireHonest(zip: Uint8Array, sizes: ReadonlyMap<string, number>): void {
  const left = new Map(sizes);
  let isLying = false;
  const stream = new Unzip((file) => {
    if (!left.has(file.name)) return;
    file.ondata = (_error, chunk) => {
      left.set(file.name, left.get(file.name)! - (chunk?.length ?? 0));
      isLying ||= left.get(file.name)! < 0;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += CHUNK_BYTES) {
    stream.push(zip.subarray(at, at + CHUNK_BYTES));
    if (isLying) throw new InputError("That zip unpacks to more than it says.");
  }
}

/** Windows writes backslashes. A Mac writes UTF-8 without saying so, and accents apart. */
function pathOf(name: string): string {
  const asUtf8 = new TextDecoder().decode(strToU8(name, true));
  const isUtf8 = !/[\u0100-\uffff]/.test(name) && !asUtf8.includes("\ufffd");
  return (isUtf8 ? asUtf8 : name).replaceAll("\\", "/").replace(/^(\.\/)+/, "").normalize();
}
