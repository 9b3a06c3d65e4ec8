import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that holds `deno.json`. */
export const PROJECT_ROOT: string = fileURLToPath(new URL("../../../", import.meta.url));

/** The `node_modules` folder that Deno fills. After `deno install -g` it is not in the project. */
export const PACKAGES_ROOT: string = fileURLToPath(
  import.meta.resolve("preact").replace(/\/node_modules\/\.deno\/.*$/, "/node_modules"),
);

/** The files below a folder of the project that end so, as sorted paths from that folder. */
export function listFiles(folder: string, ending: string): string[] {
  const top = join(PROJECT_ROOT, folder);
  return readdirSync(top, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(ending))
    .map(({ parentPath, name }) => relative(top, join(parentPath, name)).replaceAll(sep, "/"))
    .sort();
}

export function readProjectFile(...path: string[]): string {
  return readFileSync(join(PROJECT_ROOT, ...path), "utf8").replaceAll("\r\n", "\n");
}

export function packageFolder(name: string): string {
  return realpathSync(join(PACKAGES_ROOT, name));
}
