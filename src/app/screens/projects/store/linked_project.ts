import type { Project, ProjectFiles } from "../../../../formats/project/files.ts";
import { OpenProject } from "./open_project.ts";

/** A project that came in a link. It is stored nowhere, so it can overwrite nothing. */
export class LinkedProject extends OpenProject {
  override readonly isReadOnly = true;

  constructor(private readonly project: Project) {
    super();
  }

  override get name(): string {
    return this.project.name;
  }

  override get files(): ProjectFiles {
    return this.project.files;
  }

  override writeAt(): void {}
}
