import * as esbuild from "esbuild";

/** The exports of each `built:` module. Their types are declared in `built/`. */
export type BuiltModules = Readonly<Record<string, Record<string, unknown>>>;

/** A module that exports these values. */
export function moduleText(values: Record<string, unknown>): string {
  return Object.entries(values)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
    .join("\n");
}

/** Answers imports of `built:` modules with what the build has worked out. */
export function supplying(modules: BuiltModules): esbuild.Plugin {
  return {
    name: "built",
    setup(build): void {
      build.onResolve(
        { filter: /^built:/ },
        ({ path }) => ({
          path,
          namespace: "built",
          external: build.initialOptions.external?.includes(path),
        }),
      );
      build.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
        contents: moduleText(modules[path.slice("built:".length)]),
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
