import { InputError } from "../../../../core/input_error.ts";
import type { ProjectFiles } from "../../../../formats/project/files.ts";
import {
  SERVED_FOLDER_PATH,
  type ServedFolder,
  unpackFiles,
} from "../../../../formats/project/packed.ts";
import { tracked } from "../../../../runs/tracked.ts";
import { OpenProject } from "./open_project.ts";

const ASKING_MILLISECONDS = 400;
const STOPPED = "“heirloom run” is not running, so saves in the folder do not show here.";

/** The folder that `heirloom run` watches. It is edited on disk, and only shown here. */
export class ServedProject extends OpenProject {
  override readonly isReadOnly = true;
  /** Why what is shown may be out of date. */
  @tracked
  accessor error: string | undefined;
  @tracked
  private accessor shown: { name: string; files: ProjectFiles } = { name: "", files: {} };
  private edition = "";

  static async open(): Promise<ServedProject> {
    const project = new ServedProject();
    if (!await project.catchUp()) throw new InputError(STOPPED);
    return project;
  }

  override get name(): string {
    return this.shown.name;
  }

  override get files(): ProjectFiles {
    return this.shown.files;
  }

  override writeAt(): void {}

  /** Keeps up with the folder until the command stops. Gives the way to stop sooner. */
  follow(): () => void {
    let isWanted = true;
    const ask = async (): Promise<void> => {
      if (isWanted && await this.catchUp()) setTimeout(ask, ASKING_MILLISECONDS);
    };
    void ask();
    return () => isWanted = false;
  }

  /** Says whether the command answered. */
  private async catchUp(): Promise<boolean> {
    const response = await fetch(`${SERVED_FOLDER_PATH}?known=${this.edition}`).catch(() => null);
    if (response?.status === 204) return true;
    const folder: ServedFolder | null = response?.ok
      ? await response.json().catch(() => null)
      : null;
    this.error = folder ? folder.error : STOPPED;
    if (folder === null) return false;
    this.edition = folder.edition;
    this.shown = { name: folder.name, files: unpackFiles(folder.files) };
    return true;
  }
}
