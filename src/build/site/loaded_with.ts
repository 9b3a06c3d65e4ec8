import type { Metafile } from "esbuild";

/** Those files and all that is loaded with them at once, among a build's inputs or its outputs. */
export function loadedWith(
  paths: readonly string[],
  files: Metafile["inputs" | "outputs"],
): Set<string> {
  const found = new Set(paths);
  for (const path of found) {
    for (const next of files[path]?.imports ?? []) {
      if (next.kind !== "dynamic-import" && !next.external) found.add(next.path);
    }
  }
  return found;
}
