import { join } from "node:path";
import { packFiles, type Template } from "../../formats/project/packed.ts";
import { PROJECT_ROOT } from "../bundling/project_files.ts";
import { readProject } from "./project_folder.ts";

/** What `heirloom new` and the page offer. Each one's files are in `assets/templates/NAME`. */
export const TEMPLATE_LIST: readonly Omit<Template, "files">[] = [
  {
    name: "blank",
    title: "Blank",
    summary: "A main file, a test and a README.",
    firstFile: "main.ts",
  },
  {
    name: "game",
    title: "A game of your own",
    summary: "A hero who collects coins, to build on.",
    firstFile: "hero.ts",
  },
  {
    name: "burrow",
    title: "Burrow",
    summary: "A maze, and three hunters that differ in one method.",
    firstFile: "hunters/hunter.ts",
  },
  {
    name: "comets",
    title: "Comets",
    summary: "A ship, rocks that split, and power-ups.",
    firstFile: "ship.ts",
  },
  {
    name: "flock",
    title: "Flock",
    summary: "A thousand birds that follow your pointer, and a hawk.",
    firstFile: "bird.ts",
  },
  {
    name: "leap",
    title: "Leap",
    summary: "A platform game that scrolls, and three enemies that differ in one method.",
    firstFile: "enemies/enemy.ts",
  },
];

export function readTemplates(): Promise<Template[]> {
  return Promise.all(TEMPLATE_LIST.map(async (entry) => {
    const { files } = await readProject(join(PROJECT_ROOT, "assets/templates", entry.name));
    return { ...entry, files: packFiles(files) };
  }));
}
