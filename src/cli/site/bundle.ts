import * as esbuild from "esbuild";
import { PACKAGES_ROOT, PROJECT_ROOT } from "./project_files.ts";

/** The exports of each `built:` module. Their types are declared in `built/`. */
export type BuiltModules = Readonly<Record<string, Record<string, unknown>>>;

const SHARED_OPTIONS: esbuild.BuildOptions = {
  absWorkingDir: PROJECT_ROOT,
  nodePaths: [PACKAGES_ROOT],
  bundle: true,
  minify: true,
  // Frames and the X-ray name actors by their classes.
  keepNames: true,
  write: false,
  target: "es2022",
  jsx: "automatic",
  jsxImportSource: "preact",
  legalComments: "none",
  logLevel: "silent",
  loader: { ".woff2": "dataurl" },
};

/** Bundles with esbuild, in memory. */
export async function bundle(
  options: esbuild.BuildOptions,
  modules: BuiltModules = {},
): Promise<esbuild.BuildResult> {
  return await esbuild.build({ ...SHARED_OPTIONS, plugins: [supplying(modules)], ...options });
}

/** Bundles to one piece of text. */
export async function bundleText(
  options: esbuild.BuildOptions,
  modules: BuiltModules = {},
): Promise<string> {
  return (await bundle({ format: "iife", ...options }, modules)).outputFiles![0].text;
}

/** Takes the spaces out of a script and leaves its names alone. */
export async function squeeze(script: string): Promise<string> {
  return (await esbuild.transform(script, { minifyWhitespace: true })).code;
}

function supplying(modules: BuiltModules): esbuild.Plugin {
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
