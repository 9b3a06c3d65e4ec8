import { listFiles, readProjectFile } from "./project_files.ts";

const FOLDERS = ["core", "worlds", "formats/saved_game", "library"];

/** All the source behind "heirloom" and "@std/assert", by its path in `src`. */
export function readLibrary(): Record<string, string> {
  const paths = FOLDERS.flatMap((folder) =>
    listFiles(`src/${folder}`, ".ts").map((path) => `${folder}/${path}`)
  );
  return Object.fromEntries(paths.map((path) => [path, readProjectFile("src", path)]));
}
