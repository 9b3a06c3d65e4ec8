import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { OFFLINE_WORKER } from "./assemble.ts";
import { isFromBuild } from "./own_files.ts";

const HASHED_SCRIPT = /^[\w.-]+-\w{8,}\.js$/;
/** Only a script that a build wrote has the fields of an exercise. */
const EXERCISE_FIELD = "hintsHtml";

/**
 * The scripts that earlier builds left in a folder, and that the new site has not. The offline
 * worker there lists the last build's. Release 1 removed none, so older exercises can lie there too.
 */
export function staleFilesIn(folder: string, site: ReadonlyMap<string, string>): string[] {
  if (!existsSync(join(folder, OFFLINE_WORKER))) return [];
  const textOf = (name: string): string => readFileSync(join(folder, name), "utf8");
  if (!isFromBuild(OFFLINE_WORKER, textOf(OFFLINE_WORKER))) return [];
  const listed = new Set(textOf(OFFLINE_WORKER).match(/(?<=")[\w.-]+(?=["?])/g));
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && HASHED_SCRIPT.test(entry.name) && !site.has(entry.name))
    .filter(({ name }) => listed.has(name) || textOf(name).includes(EXERCISE_FIELD))
    .map(({ name }) => join(folder, name));
}
