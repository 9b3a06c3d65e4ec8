import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Flags } from "./flags.ts";
import { writeFile } from "./write_file.ts";

/** The folder that `--lessons` names. A course's zip is unpacked into one that lasts for this command. */
export async function lessonFolderIn(flags: Flags): Promise<string | undefined> {
  const path = flags.text("lessons");
  const status = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
  if (path === undefined || !status?.isFile() || !/\.zip$/i.test(path)) return path;
  const { requireZipSize, unzipProject } = await import("../../formats/project/zip.ts");
  const { A_COURSE } = await import("../../formats/project/folder.ts");
  requireZipSize(status.size, A_COURSE);
  const { files } = await unzipProject(path, readFileSync(path), A_COURSE);
  const folder = mkdtempSync(join(tmpdir(), "course-"));
  addEventListener("unload", () => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFile(join(folder, name), content);
  return folder;
}
