import { CacheEntry, type Ingredients } from "../bundling/cache.ts";

/** The text of each of the site's files, by name. */
export type Site = ReadonlyMap<string, string>;

const INGREDIENTS: Ingredients = {
  folders: ["src", "assets", "lessons", "docs"],
  files: ["deno.json", "LICENSE"],
};

/** The app with its own lessons. It is built only if something has changed since the last time. */
export async function buildSite(): Promise<Site> {
  const entry = new CacheEntry<[string, string][]>("site", INGREDIENTS);
  return new Map(entry.read() ?? entry.write([...await buildAfresh()]));
}

/** The same as one file. */
export async function buildSingleFile(): Promise<string> {
  const entry = new CacheEntry<string>("single-file", INGREDIENTS);
  const built = entry.read();
  if (built !== undefined) return built;
  const { ModuleBuilder } = await import("./module_builder.ts");
  const { assembleSingleFile } = await import("./assemble.ts");
  const licences = (await buildSite()).get("licences.txt")!;
  return entry.write(await assembleSingleFile(await new ModuleBuilder().modules(), licences));
}

async function buildAfresh(): Promise<Site> {
  // Imported here, because loading the compiler takes longer than all the rest of a cached start.
  const { ModuleBuilder } = await import("./module_builder.ts");
  const { assembleSite } = await import("./assemble.ts");
  return await assembleSite(await new ModuleBuilder().modules());
}
