import * as esbuild from "esbuild";
import { OLDEST_BROWSERS } from "./oldest_browsers.ts";
import { type BuiltModules, KEEPING_CLASS_NAMES, supplying } from "./plugins.ts";
import { PACKAGES_ROOT, PROJECT_ROOT } from "./project_files.ts";

const SHARED_OPTIONS: esbuild.BuildOptions = {
  absWorkingDir: PROJECT_ROOT,
  nodePaths: [PACKAGES_ROOT],
  bundle: true,
  minify: true,
  write: false,
  target: ["es2022", ...Object.entries(OLDEST_BROWSERS).map((it) => it.join("").toLowerCase())],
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
  const plugins = [supplying(modules), KEEPING_CLASS_NAMES, ...options.plugins ?? []];
  return await esbuild.build({ ...SHARED_OPTIONS, ...options, plugins });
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
