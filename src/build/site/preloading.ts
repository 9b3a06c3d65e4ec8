import type { Metafile } from "esbuild";
import { basename } from "node:path";
import { loadedWith } from "./loaded_with.ts";

const SCREEN_FILE = /^src\/app\/(\w+)\/screen\.tsx$/;

/**
 * A script for the page that asks at once for every file of the screen in the address. Left alone,
 * a browser would learn of each file only when the one before it had arrived.
 */
export function preloadingScript({ outputs }: Metafile, app: string): string {
  const paths = Object.keys(outputs);
  const shell = paths.find((path) => outputs[path].entryPoint === app)!;
  const screens = paths.flatMap((path) => {
    const folder = SCREEN_FILE.exec(outputs[path].entryPoint ?? "")?.[1];
    // The largest take longest to parse, so they go first.
    const files = [...loadedWith([shell, path], outputs)].filter((file) => file !== shell).sort((
      a,
      b,
    ) => outputs[b].bytes - outputs[a].bytes);
    return folder === undefined ? [] : [[folder, files.map((file) => basename(file))]];
  });
  return `for (const href of new Map(${
    JSON.stringify(screens)
  }).get(/\\w+/.exec(location.hash)?.[0] ?? "home") ?? []) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }));
}`;
}
