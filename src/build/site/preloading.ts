import type { Metafile } from "esbuild";
import { basename } from "node:path";

/** The screens that a visit often starts with. Each one that is listed makes the page larger. */
const SCREEN_FILE = /^src\/app\/screens\/(home|forest|shadowlife|lawn)\/screen\.tsx$/;

/**
 * A script for the page that asks at once for every file of the screen in the address. Left alone,
 * a browser would learn of each file only when the one before it had arrived. `importMap` has the
 * addresses of the modules that were not bundled.
 */
export function preloadingScript(
  { outputs }: Metafile,
  app: string,
  importMap: Readonly<Record<string, string>>,
): string {
  const paths = Object.keys(outputs);
  const shell = paths.find((path) => outputs[path].entryPoint === app)!;
  const bytesOf = (path: string): number => outputs[path]?.bytes ?? Number.MAX_SAFE_INTEGER;
  const screens = paths.flatMap((path) => {
    const folder = SCREEN_FILE.exec(outputs[path].entryPoint ?? "")?.[1];
    // The largest take longest to parse, so they go first.
    const addresses = [...loadedWith([shell, path], outputs)].filter((file) => file !== shell)
      .sort((a, b) => bytesOf(b) - bytesOf(a)).map((file) => importMap[file] ?? basename(file));
    return folder === undefined ? [] : [[folder, addresses]];
  });
  return `for (const href of new Map(${
    JSON.stringify(screens)
  }).get(/\\w+/.exec(location.hash)?.[0] ?? "home") ?? []) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}`;
}

/** Those files and all that is loaded with them at once. */
function loadedWith(paths: readonly string[], outputs: Metafile["outputs"]): Set<string> {
  const found = new Set(paths);
  for (const path of found) {
    for (const next of outputs[path]?.imports ?? []) {
      if (next.kind !== "dynamic-import") found.add(next.path);
    }
  }
  return found;
}
