import { type FileWithPath, fromEvent } from "file-selector";
import { InputError } from "../../../core/input_error.ts";
import type { Project } from "../../../formats/project/files.ts";
import {
  type FolderKind,
  type FoundFile,
  projectFrom,
  safeName,
} from "../../../formats/project/folder.ts";
import {
  requireZipSize,
  unzipProject,
  zipFolder,
  zipProject,
} from "../../../formats/project/zip.ts";
import { bytesOf, download } from "../../shell/files.ts";
import { recoverMissingPart } from "../../shell/missing_part.ts";
import { StoredProject } from "./store/stored_project.ts";

/** The files of a drop or a file picker, with their paths in whatever folders were given. */
export async function filesIn(event: Event): Promise<FoundFile[]> {
  return (await fromEvent(event) as FileWithPath[]).map((file) => ({
    path: file.relativePath!.replace(/^\.?\//, ""),
    size: file.size,
    time: file.lastModified,
    read: () => bytesOf(file),
  }));
}

export function isOneZip(found: readonly FoundFile[]): boolean {
  return found.length === 1 && /\.zip$/i.test(found[0].path);
}

/** The project in a zip, a folder or some loose files. */
export async function projectIn(found: readonly FoundFile[], kind?: FolderKind): Promise<Project> {
  if (!isOneZip(found)) {
    return await projectFrom(found[0]?.path.replace(/\.\w+$/, "") ?? "", found, kind);
  }
  const [{ path, size, read }] = found;
  requireZipSize(size, kind);
  return await unzipProject(path, await read(), kind);
}

export async function downloadZip(project: Project): Promise<void> {
  const { name, files } = project;
  if (project instanceof StoredProject && !project.isWhole) {
    throw new InputError(`Some files of “${name}” could not be read, so no zip was made.`);
  }
  if (project instanceof StoredProject && project.isCourse) {
    return download(`${safeName(name)}.zip`, await zipFolder({ name, files }), "application/zip");
  }
  const { LIBRARY } = await import("built:library").catch(recoverMissingPart);
  download(`${safeName(name)}.zip`, await zipProject({ name, files }, LIBRARY), "application/zip");
}

/** Asks for files, or for a folder. */
export function chooseFiles(
  options: Partial<Pick<HTMLInputElement, "accept" | "webkitdirectory">>,
): Promise<FoundFile[]> {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), options);
    Object.assign(input, { type: "file", multiple: true });
    input.onchange = (event) => resolve(filesIn(event));
    input.click();
  });
}
