import type { Guard } from "./guard.ts";
import type { Probe } from "../xray/probe.ts";

/** What this file exports is what a learner can use. */
export const PUBLIC_MODULE = "library/mod.ts";

export type Exports = Record<string, unknown>;

/** One instrumented source file. Calling it makes a fresh copy of the file's classes. */
export type TracedModule = (
  exports: Exports,
  require: (specifier: string) => Exports,
  probe: Probe,
  guard?: Guard,
) => void;

/** Instrumented files by their path, such as `core/actor.ts`. */
export type TracedModules = Readonly<Record<string, TracedModule>>;

/** Loads a fresh copy of every module, wired to the probe, and gives all their exports together. */
export function loadModules(modules: TracedModules, probe: Probe): Exports {
  const loaded = new Map<string, Exports>();
  const load = (path: string): Exports => {
    const known = loaded.get(path);
    if (known !== undefined) return known;
    const exports: Exports = {};
    loaded.set(path, exports);
    modules[path](exports, (specifier) => load(resolve(specifier, path)), probe);
    return exports;
  };
  return Object.assign({}, ...Object.keys(modules).map(load), load(PUBLIC_MODULE));
}

/** Turns a module's text back into code. Only for Deno: the page's security policy forbids it. */
export function evaluate<Result extends TracedModule | TracedModules>(script: string): Result {
  return new Function(`return ${script}`)();
}

function resolve(specifier: string, from: string): string {
  return new URL(specifier, `file:///${from}`).pathname.slice(1);
}
