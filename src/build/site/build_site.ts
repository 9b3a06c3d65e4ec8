import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "./digest.ts";
import { listFiles, PACKAGES_ROOT, readProjectFile } from "../bundling/project_files.ts";

/** The text of each of the site's files, by name. */
export type Site = ReadonlyMap<string, string>;

const CACHE = join(PACKAGES_ROOT, ".cache", "heirloom");
const SOURCE_FOLDERS = ["src", "assets", "lessons"];
const SOURCE_FILES = ["docs/glossary.md", "deno.json", "LICENSE"];

/** The app with its own lessons. It is built only if something has changed since the last time. */
export async function buildSite(): Promise<Site> {
  const paths = SOURCE_FOLDERS.flatMap((folder) =>
    listFiles(folder, "").map((path) => `${folder}/${path}`)
  );
  const name = `${
    digestOf([...paths, ...SOURCE_FILES].flatMap((path) => [path, readProjectFile(path)]))
  }.json`;
  try {
    return new Map(JSON.parse(readFileSync(join(CACHE, name), "utf8")));
  } catch {
    const site = await buildAfresh();
    remember(name, site);
    return site;
  }
}

async function buildAfresh(): Promise<Site> {
  // Imported here, because loading the compiler takes longer than all the rest of a cached start.
  const { ModuleBuilder } = await import("./module_builder.ts");
  const { assembleSite } = await import("./assemble.ts");
  return await assembleSite(await new ModuleBuilder().modules());
}

function remember(name: string, site: Site): void {
  try {
    mkdirSync(CACHE, { recursive: true });
    for (const old of readdirSync(CACHE).filter((file) => file.endsWith(".json"))) {
      rmSync(join(CACHE, old));
    }
    // Renamed into place, so that another Heirloom never reads half of it.
    const draft = join(CACHE, `${Deno.pid}.draft`);
    writeFileSync(draft, JSON.stringify([...site]));
    renameSync(draft, join(CACHE, name));
  } catch {
    // A folder that cannot be written to only means building again next time.
  }
}
