import type { Metafile, Plugin } from "esbuild";
import { resolve } from "node:path";
import { PROJECT_ROOT } from "./project_files.ts";

const WORLD_SCREENS = ["forest", "shadowlife", "lawn"].map((world) =>
  `src/app/${world}/screen.tsx`
);
const USERS_OF_PHASER = ["src/scenes/theatre.ts", "src/scenes/world_scene.ts"];

/**
 * esbuild makes a file for every different set of screens that share some code: over forty for one
 * world, each a request. Given a trial build, this has every screen import all that the worlds
 * share, in two groups, with and without Phaser. Each group then comes out as one file.
 */
export function grouping({ inputs, outputs }: Metafile): Plugin {
  const reach = (path: string, found = new Set<string>()): Set<string> => {
    if (found.has(path)) return found;
    found.add(path);
    for (const next of inputs[path]?.imports ?? []) {
      if (next.kind !== "dynamic-import") reach(next.path, found);
    }
    return found;
  };
  const isOurs = (path: string): boolean => path.startsWith("src/");
  const entries = new Map(
    Object.values(outputs).flatMap(({ entryPoint = "" }) =>
      isOurs(entryPoint) ? [[entryPoint, reach(entryPoint)]] : []
    ),
  );
  const isInEveryWorld = (path: string): boolean =>
    WORLD_SCREENS.every((screen) => entries.get(screen)!.has(path));
  const shared = [...entries.get(WORLD_SCREENS[0])!].filter((path) =>
    isOurs(path) && isInEveryWorld(path)
  );
  const drawsWorlds = (reached: Set<string>): boolean =>
    USERS_OF_PHASER.some((path) => reached.has(path));
  const isLight = (path: string): boolean =>
    [...entries.values()].some((reached) => reached.has(path) && !drawsWorlds(reached));
  const importsFor = (entry: string): string =>
    shared.filter((path) => isLight(path) || drawsWorlds(entries.get(entry)!))
      .map((path) => `import ${JSON.stringify(resolve(PROJECT_ROOT, path))};`).join("\n");
  const byFile = new Map(
    [...entries.keys()].map((entry) => [resolve(PROJECT_ROOT, entry), importsFor(entry)]),
  );
  return {
    name: "grouping",
    setup(build): void {
      build.onLoad(
        { filter: /\.tsx?$/ },
        ({ path }) =>
          byFile.has(path)
            ? {
              contents: `${Deno.readTextFileSync(path)}\n${byFile.get(path)}`,
              loader: path.endsWith("x") ? "tsx" : "ts",
            }
            : undefined,
      );
    },
  };
}
