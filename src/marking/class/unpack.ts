import { InputError } from "../../core/input_error.ts";
import type { FoundFile } from "../../formats/project/folder.ts";
import { isClutter, type Limits, requireWithin } from "../../formats/project/limits.ts";
import { filesInZip } from "../../formats/project/zip.ts";

export const CLASS_LIMITS: Limits = { subject: "A class's work", files: 20_000, megabytes: 500 };
const MAX_ZIPS_DEEP = 3;
/** Editors and systems leave these about, and no student means to hand one in. */
const HIDDEN = /(^|\/)[.~]/;

/** A file that was handed in. `path` is inside the folder or zip that the teacher gave. */
export interface HandedFile extends FoundFile {
  /** How the teacher finds it. A zip in it counts as a folder. */
  readonly file: string;
}

export function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

export function isWanted(path: string): boolean {
  return !isClutter(path) && !HIDDEN.test(path);
}

/** Opens zips, and zips in zips, while the class as a whole stays within its limits. */
export class Unpacker {
  private files = 0;
  private bytes = 0;

  /** A zip that cannot be opened stays one file, whose reading says why. */
  async unpack(found: HandedFile, depth = 0): Promise<HandedFile[]> {
    requireWithin(CLASS_LIMITS, ++this.files, this.bytes);
    if (!isZip(found.path)) return [found];
    let inside: FoundFile[];
    try {
      inside = await this.open(found, depth);
    } catch (error) {
      return [{ ...found, size: 0, read: () => Promise.reject(error) }];
    }
    this.bytes += inside.reduce((sum, { size }) => sum + size, 0);
    const all: HandedFile[] = [];
    for (const it of inside) {
      const place = { path: `${found.path}/${it.path}`, file: `${found.file}/${it.path}` };
      // The files of a student's own zip were all handed in at once.
      const time = depth === 0 ? it.time : found.time;
      all.push(...await this.unpack({ ...it, ...place, time }, depth + 1));
    }
    return all;
  }

  private async open({ size, read }: FoundFile, depth: number): Promise<FoundFile[]> {
    if (depth === MAX_ZIPS_DEEP) {
      throw new InputError(`Zips are opened at most ${MAX_ZIPS_DEEP} deep.`);
    }
    requireWithin(CLASS_LIMITS, 1, size);
    const inside = (await filesInZip(await read(), CLASS_LIMITS)).filter(({ path }) =>
      isWanted(path)
    );
    if (inside.length === 0) throw new InputError("That zip has no files.");
    return inside;
  }
}
