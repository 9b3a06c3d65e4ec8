import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../../core/input_error.ts";
import type { Project, ProjectFiles } from "../../formats/project/files.ts";
import { type FoundFile, projectFrom, safeName } from "../../formats/project/folder.ts";
import { isClutter, PROJECT_LIMITS, requireWithin } from "../../formats/project/limits.ts";
import { requireZipSize, unzipProject } from "../../formats/project/zip.ts";

/** Reads the project in a folder or a zip. */
export async function readProject(path: string): Promise<Project> {
  const status = statSync(path, { throwIfNoEntry: false });
  if (status === undefined) throw new InputError(`There is no folder "${path}".`);
  const name = safeName(basename(resolve(path)));
  if (!status.isDirectory()) {
    if (!/\.zip$/i.test(path)) throw new InputError(`"${path}" is neither a folder nor a zip.`);
    requireZipSize(status.size);
    return await unzipProject(name, readFileSync(path));
  }
  const found: FoundFile[] = [];
  for (const file of filesBelow(path)) {
    requireWithin(PROJECT_LIMITS, found.push({ ...file, path: `${name}/${file.path}` }), 0);
  }
  return await projectFrom(name, found);
}

export function writeFiles(folder: string, files: ProjectFiles): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** Links are not followed: one in a student's folder could point at any file of the teacher's. */
export function* filesBelow(top: string, below = ""): Generator<FoundFile> {
  const entries = readdirSync(join(top, below), { withFileTypes: true })
    .filter(({ name }) => !isClutter(name))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  for (const entry of entries) {
    const [path, place] = [below + entry.name, join(top, below, entry.name)];
    if (entry.isDirectory()) yield* filesBelow(top, `${path}/`);
    else if (entry.isFile()) {
      yield { path, size: statSync(place).size, read: () => new Uint8Array(readFileSync(place)) };
    }
  }
}
