import { join } from "node:path";
import { packFiles, type Template } from "../../formats/project/packed.ts";
import { PROJECT_ROOT } from "../bundling/project_files.ts";
import { readProject } from "./project_folder.ts";

/** What `heirloom new` and the page offer. Each one's files are in `assets/templates/NAME`. */
export const TEMPLATE_LIST: readonly Omit<Template, "files">[] = [
  { name: "blank", title: "Blank", summary: "A main file, a test and a README." },
];

export function readTemplates(): Promise<Template[]> {
  return Promise.all(TEMPLATE_LIST.map(async (entry) => {
    const { files } = await readProject(join(PROJECT_ROOT, "assets/templates", entry.name));
    return { ...entry, files: packFiles(files) };
  }));
}
