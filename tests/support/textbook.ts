import type { Compiler, Textbook } from "../../src/compiler/compiler.ts";
import { evaluate, type TracedModules } from "../../src/compiler/traced_modules.ts";
import type { Sources } from "../../src/compiler/workspace.ts";
import { Hierarchy } from "../../src/xray/hierarchy.ts";

function readyToUse({ index, script }: Textbook, openCompiler: () => Compiler) {
  let compiler: Compiler | undefined;
  return {
    script,
    textbook: new Hierarchy(index),
    modules: evaluate<TracedModules>(script),
    /** It takes a while to open, and many tests have no use for it. */
    get compiler() {
      return compiler ??= openCompiler();
    },
  };
}

/** Compiles our classes, after `edit` has changed their source. Needs permissions. */
export async function compileTextbook(edit: (sources: Sources) => Sources) {
  const { readSources } = await import("../../src/build/bundling/textbook.ts");
  const { Compiler } = await import("../../src/compiler/compiler.ts");
  const compiler = new Compiler(edit(readSources()));
  return readyToUse(compiler.compileTextbook(), () => compiler);
}

let ours: Promise<ReturnType<typeof readyToUse>> | undefined;

/** Our classes as they are, from the cache that every test file and command shares. Needs permissions. */
export function theTextbook() {
  return ours ??= import("../../src/build/bundling/textbook.ts")
    .then(({ openCompiler, readTextbook }) => readyToUse(readTextbook(), openCompiler));
}
