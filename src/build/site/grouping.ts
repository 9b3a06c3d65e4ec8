import type { Metafile, Plugin } from "esbuild";
import { resolve } from "node:path";
import { PROJECT_ROOT } from "../bundling/project_files.ts";
import { loadedWith } from "./loaded_with.ts";

/** Between them, these import all that it takes to show any world. */
const ROOTS = [
  "src/app/app.tsx",
  "src/app/forest/screen.tsx",
  "src/app/shadowlife/screen.tsx",
  "src/app/lawn/screen.tsx",
];
const USERS_OF_PHASER = ["src/scenes/theatre.ts", "src/scenes/world_scene.ts"];

/**
 * esbuild makes a file for every different set of screens that share some code: over forty for one
 * world, each a request. Given a trial build, this sorts what the worlds need into two groups: one
 * that every screen imports, and one that every screen with Phaser does. Each becomes one file.
 */
export function grouping({ inputs, outputs }: Metafile): Plugin {
  const entries = Object.values(outputs).map(({ entryPoint = "" }) => entryPoint).filter(isOurs);
  const lightEntries = entries.filter((entry) => {
    const loaded = loadedWith([entry], inputs);
    return !USERS_OF_PHASER.some((path) => loaded.has(path));
  });
  const lightFiles = loadedWith(lightEntries, inputs);
  const needed = [...loadedWith(ROOTS, inputs)];
  const light = needed.filter((path) => lightFiles.has(path) && isOnDisk(path));
  const withPhaser = [...light, ...needed.filter(isOurs)];
  const groupsByEntry = new Map(entries.map((entry) => [
    resolve(PROJECT_ROOT, entry),
    lightEntries.includes(entry) ? light : withPhaser,
  ]));
  return {
    name: "grouping",
    setup(build): void {
      build.onLoad({ filter: /\.tsx?$/ }, ({ path }) => {
        const imports = groupsByEntry.get(path)?.map(importOf);
        return imports && {
          contents: [Deno.readTextFileSync(path), ...imports].join("\n"),
          loader: path.endsWith("x") ? "tsx" : "ts",
        };
      });
    },
  };
}

function isOurs(path: string): boolean {
  return path.startsWith("src/");
}

function isOnDisk(path: string): boolean {
  return /\.(tsx?|m?js)$/.test(path);
}

function importOf(path: string): string {
  return `import ${JSON.stringify(resolve(PROJECT_ROOT, path))};`;
}
