import * as esbuild from "esbuild";
import { join } from "node:path";
import { packageFolder } from "./project_files.ts";

/** The exports of each `built:` module. Their types are declared in `built/`. */
export type BuiltModules = Readonly<Record<string, Record<string, unknown>>>;

/** Answers imports of `built:` modules with what the build has worked out. */
export function supplying(modules: BuiltModules): esbuild.Plugin {
  return {
    name: "built",
    setup(build): void {
      build.onResolve({ filter: /^built:/ }, ({ path }) => ({ path, namespace: "built" }));
      build.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
        contents: Object.entries(modules[path.slice("built:".length)])
          .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
          .join("\n"),
      }));
    },
  };
}

/** Frames and the X-ray name actors by their classes. No library needs its names kept. */
export const KEEPING_CLASS_NAMES: esbuild.Plugin = {
  name: "class names",
  setup(build): void {
    build.onLoad({ filter: /[\\/]src[\\/](core|worlds)[\\/].*\.ts$/ }, async ({ path }) => {
      const options = { loader: "ts", target: "es2022", keepNames: true } as const;
      return { contents: (await esbuild.transform(await Deno.readTextFile(path), options)).code };
    });
  },
};

/** Phaser's source asks `typeof FLAG` where its own build would put true or false. */
const PHASER_FLAGS: Readonly<Record<string, boolean>> = {
  CANVAS_RENDERER: true,
  WEBGL_RENDERER: true,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

/** The page handles input and loading, and no scene needs the rest. Each takes time to start. */
const UNUSED_PHASER_PARTS =
  /^\.\/(animations|input|loader|filters|structs|dom|display|gameobjects\/(layer|sprite))/;

/**
 * Takes Phaser's core edition, which is half the size: images, graphics, text, cameras and tweens,
 * with no physics, tile maps, particles, input, loader or sound.
 */
export const PHASER_CORE: esbuild.Plugin = {
  name: "Phaser core",
  setup(build): void {
    build.initialOptions.define = { ...build.initialOptions.define, global: "globalThis" };
    build.onResolve(
      { filter: /^phaser$/ },
      () => ({ path: join(packageFolder("phaser"), "src/phaser-core.js") }),
    );
    build.onResolve(
      { filter: UNUSED_PHASER_PARTS },
      ({ importer }) =>
        importer.endsWith("phaser-core.js") ? { path: "unused", namespace: "unused" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));
    build.onLoad({ filter: /[\\/]phaser[\\/]src[\\/].*\.js$/ }, ({ path }) => ({
      contents: Deno.readTextFileSync(path).replace(
        /typeof ([A-Z][A-Z_\d]+)\b/g,
        (asked, flag) => String(PHASER_FLAGS[flag] ?? asked),
      ),
    }));
  },
};
