import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder that holds `deno.json`. */
export const PROJECT_ROOT: string = fileURLToPath(new URL("../../../", import.meta.url));

/** The files below a folder of the project that end so, as sorted paths from that folder. */
export function listFiles(folder: string, ending: string): string[] {
  return readdirSync(join(PROJECT_ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(ending))
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

export function readProjectFile(...path: string[]): string {
  return readFileSync(join(PROJECT_ROOT, ...path), "utf8").replaceAll("\r\n", "\n");
}
