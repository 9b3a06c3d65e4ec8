import { sourcesOf } from "../../src/formats/project/texts.ts";
import { ROOT } from "./heirloom.ts";

/** The code of one of the projects that `heirloom new` offers. */
export async function codeOfTemplate(name: string) {
  const { readProject } = await import("../../src/build/projects/project_folder.ts");
  return { files: sourcesOf((await readProject(`${ROOT}assets/templates/${name}`)).files) };
}
