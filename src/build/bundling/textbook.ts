import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Compiler } from "../../compiler/compiler.ts";
import { type Sources, STANDARD_LIBRARY } from "../../compiler/workspace.ts";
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
