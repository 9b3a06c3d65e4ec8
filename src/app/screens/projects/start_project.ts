import { applyEdits, fileNameFor } from "../../../compiler/code.ts";
import { blurbOf, README, readmeWith } from "../../../formats/project/blurb.ts";
import type { Project } from "../../../formats/project/files.ts";
import { type Template, unpackFiles } from "../../../formats/project/packed.ts";
import { adviser } from "../../code/page_adviser.ts";
import { linkTo, navigate } from "../../shell/route.ts";
import { loadLargeEntries } from "../../storage/browser_store.ts";
import { StoredProject } from "./store/stored_project.ts";

/** Stores a new project and goes to it. */
export async function startProject(project: Project, firstFile?: string): Promise<StoredProject> {
  await loadLargeEntries();
  const stored = StoredProject.create(project);
  navigate(linkTo(`projects/${stored.id}`, { file: firstFile }));
  return stored;
}

/** The same from a template, whose README takes the new name as its title. */
export async function startFromTemplate(template: Template, name: string): Promise<void> {
  const project = { name, files: unpackFiles(template.files) };
  const readme = readmeWith(project, { ...blurbOf(project), title: name });
  await startProject({ name, files: { ...project.files, [README]: readme } }, template.firstFile);
}

/** The same for the code of a one-file project, which gets the imports that it did without. */
export async function startFromOneFile(name: string, source: string): Promise<void> {
  const files = { [fileNameFor(name.replaceAll(" ", ""))]: source };
  const edits = await adviser.ask("missingImports", { files });
  await startProject({ name, files: applyEdits(files, edits) });
}
