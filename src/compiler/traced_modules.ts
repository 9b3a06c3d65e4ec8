import { resolvePath } from "./code.ts";
import type { Guard } from "./guard.ts";
import type { Tracer } from "../xray/probe.ts";

/** What this file exports is what a learner can use. */
export const PUBLIC_MODULE = "library/mod.ts";

/** What a learner's tests import as "@std/assert". */
export const ASSERT_MODULE = "library/assert.ts";

export type Exports = Record<string, unknown>;

/** One instrumented source file. Calling it makes a fresh copy of the file's classes. */
export type TracedModule = (
  exports: Exports,
  require: (specifier: string) => Exports,
  probe: Tracer,
  guard?: Guard,
) => void;

/** Instrumented files by their path, such as `core/actor.ts`. */
export type TracedModules = Readonly<Record<string, TracedModule>>;

/** Loads a fresh copy of every module, wired to the probe, and gives all their exports together. */
export function loadModules(modules: TracedModules, probe: Tracer): Exports {
  return exportsOf(loadEachModule(modules, probe));
}

export function exportsOf(loaded: ReadonlyMap<string, Exports>): Exports {
  return Object.assign({}, ...loaded.values(), loaded.get(PUBLIC_MODULE));
}

/** Loads a fresh copy of every module, and gives each one's exports by its path. */
export function loadEachModule(modules: TracedModules, probe: Tracer): Map<string, Exports> {
  const loaded = new Map<string, Exports>();
  const load = (path: string): Exports => {
    const known = loaded.get(path);
    if (known !== undefined) return known;
    const exports: Exports = {};
    loaded.set(path, exports);
    modules[path](exports, (specifier) => load(resolvePath(specifier, path)), probe);
    return exports;
  };
  Object.keys(modules).forEach(load);
  return loaded;
}

/** Turns a module's text back into code. Only for Deno: the page's security policy forbids it. */
export function evaluate<Result extends TracedModule | TracedModules>(script: string): Result {
  return new Function(`return ${script}`)();
}
