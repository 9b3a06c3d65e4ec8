import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Compiler, type Textbook } from "../../compiler/compiler.ts";
import { type Sources, STANDARD_LIBRARY } from "../../compiler/workspace.ts";
import { CacheEntry } from "./cache.ts";
import { readLibrary } from "./library.ts";
import { packageFolder } from "./project_files.ts";

/** Everything that the compiler needs: our classes, and the language's own declarations. */
export function readSources(): Sources {
  const sources = readLibrary();
  const addLibrary = (name: string): void => {
    if (name in sources) return;
    const text = sources[name] = readFileSync(
      join(packageFolder("typescript"), "lib", name),
      "utf8",
    );
    for (const [, next] of text.matchAll(/<reference lib="(.+?)"/g)) addLibrary(`lib.${next}.d.ts`);
  };
  addLibrary(STANDARD_LIBRARY);
  return sources;
}

export function openCompiler(): Compiler {
  return new Compiler(readSources());
}

/** Our classes, indexed and instrumented. They are compiled only if the source has changed. */
export function readTextbook(): Textbook {
  const entry = new CacheEntry<Textbook>("textbook", { folders: ["src"], files: ["deno.json"] });
  return entry.read() ?? entry.write(openCompiler().compileTextbook());
}
