import { Hierarchy } from "../../src/xray/hierarchy.ts";
import { evaluate, type TracedModules } from "../../src/compiler/traced_modules.ts";
import type { Sources } from "../../src/compiler/workspace.ts";

/** Compiles our classes, after `edit` has had its way with their source. Needs permissions. */
export async function compileTextbook(edit = (sources: Sources) => sources) {
  const { readSources } = await import("../../src/build/bundling/textbook.ts");
  const { Compiler } = await import("../../src/compiler/compiler.ts");
  const compiler = new Compiler(edit(readSources()));
  const { index, script } = compiler.compileTextbook();
  return {
    compiler,
    script,
    textbook: new Hierarchy(index),
    modules: evaluate<TracedModules>(script),
  };
}

let compiled: ReturnType<typeof compileTextbook> | undefined;

/** Our classes as they are, compiled once for a test file. */
export function theTextbook() {
  return compiled ??= compileTextbook();
}
